"""Multiplication by elements of the fields that an extension is built on."""

from __future__ import annotations

from gfgen.algebra.odd.extension import bases_of
from gfgen.families.base import OddPart
from gfgen.spec.model import OddSpec


def part(spec: OddSpec) -> OddPart | None:
    dimensions = sorted({base.dimension for base in bases_of(spec.field)} - {spec.field.dimension})
    result = OddPart("subfields", {"dimensions": dimensions})
    result.dimensions = dimensions
    return result if dimensions else None
