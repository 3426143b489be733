"""Conversions to and from the fields under a spec's `isomorphisms`."""

from __future__ import annotations

from dataclasses import dataclass

from gfgen.algebra.odd.field import OddField
from gfgen.algebra.odd.linear import ModularMap
from gfgen.families.base import OddPart, Source
from gfgen.families.odd.arithmetic import plane_source
from gfgen.plan.answers import digest_in, sample_inputs
from gfgen.plan.odd import OddVariantPlan
from gfgen.spec.model import OddSpec


@dataclass(frozen=True)
class Direction:
    """One way of a conversion."""

    name: str  # to_G or from_G
    map: ModularMap
    digest: int


def _direction(field: OddField, name: str, linear: ModularMap, target: OddField) -> Direction:
    return Direction(name, linear, digest_in(target, map(linear, sample_inputs(field).firsts)))


class _Conversions(OddPart):
    def __init__(self, spec: OddSpec) -> None:
        field = spec.field
        conversions = []
        for conversion in spec.conversions:
            name, target = conversion.name, conversion.target
            ways = [_direction(field, f"to_{name}", conversion.map, target)]
            if target.dimension == field.dimension:
                ways.append(_direction(field, f"from_{name}", conversion.map.inverse(), field))
            conversions.append((conversion, ways))
        directions = [way for _, ways in conversions for way in ways]
        super().__init__("conversions", {"conversions": conversions, "directions": directions})
        self.dimensions = [conversion.target.dimension for conversion in spec.conversions]
        self._has_planes = field.dimension > 1

    def odd_kernels(self, method: OddVariantPlan) -> list[Source]:
        return [*([] if self._has_planes else [plane_source()]), *super().odd_kernels(method)]


def part(spec: OddSpec) -> OddPart | None:
    return _Conversions(spec) if spec.conversions else None
