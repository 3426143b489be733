"""Arrays with several elements to a byte, for fields of 1, 2 and 4 bits."""

from __future__ import annotations

from gfgen.families.base import Part
from gfgen.plan.layout import packs
from gfgen.spec.model import FieldSpec


def part(spec: FieldSpec) -> Part | None:
    return Part("packed", {}) if packs(spec.field.bits) else None
