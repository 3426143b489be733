"""Conversions to and from the fields under a spec's `isomorphisms`."""

from __future__ import annotations

from dataclasses import dataclass

from gfgen.algebra.linear import LinearMap
from gfgen.families.base import Part
from gfgen.plan.answers import digest, sample_inputs
from gfgen.plan.byte_maps import BlockMatrix
from gfgen.plan.layout import Layout, element_size
from gfgen.plan.plane_maps import map_planes
from gfgen.plan.routine import Routine, mapped
from gfgen.spec.model import FieldSpec


@dataclass(frozen=True)
class Direction:
    """One way of a conversion."""

    name: str  # to_G or from_G
    map: LinearMap
    source: Layout
    target: Layout
    routine: Routine
    digest: int


def _direction(spec: FieldSpec, name: str, linear: LinearMap) -> Direction:
    blocks = BlockMatrix.of(linear, name.replace("_", " ", 1))
    sizes = element_size(linear.source_bits), element_size(linear.target_bits)
    bytewise = blocks.bytewise()
    source, target = (Layout("whole", s) if bytewise else Layout.planes(s) for s in sizes)
    routine = Routine(f"map_{name}", "", out=target.vectors, x=source.vectors)
    out, x = routine.arrays
    if bytewise is None:
        map_planes(routine, out, blocks, x)
    else:
        routine.assign(out[0], mapped(x[0], None if linear.is_identity else bytewise))
    images = map(linear, sample_inputs(spec.field).firsts)
    return Direction(name, linear, source, target, routine, digest(images, linear.target_bits))


def part(spec: FieldSpec) -> Part | None:
    conversions = []
    for conversion in spec.conversions:
        ways = [_direction(spec, f"to_{conversion.name}", conversion.map)]
        if conversion.target.bits == spec.field.bits:
            ways.append(_direction(spec, f"from_{conversion.name}", conversion.map.inverse()))
        conversions.append((conversion, ways))
    directions = [way for _, ways in conversions for way in ways]
    result = Part("conversions", {"conversions": conversions, "directions": directions})
    result.widths = [conversion.target.bits for conversion in spec.conversions]
    return result if conversions else None
