"""Multiplication by elements of the fields that an extension is built on."""

from __future__ import annotations

from gfgen.algebra.odd.extension import bases_of
from gfgen.families.base import OddPart
from gfgen.spec.model import OddSpec


def part(spec: OddSpec) -> OddPart | None:
    dimensions = sorted({base.dimension for base in bases_of(spec.field)} - {spec.field.dimension})
    large_elements = {d: spec.field.characteristic**d - 1 - d // 2 for d in dimensions}
    result = OddPart("subfields", {"dimensions": dimensions, "test_constants": large_elements})
    result.dimensions = dimensions
    return result if dimensions else None
