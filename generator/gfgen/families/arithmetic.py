"""The files of the arithmetic layer, which every family's kernels are written against."""

from __future__ import annotations

from gfgen.algebra.field import BinaryField
from gfgen.families.base import Source
from gfgen.plan.planner import VariantPlan
from gfgen.plan.scalars import ScalarPlan
from gfgen.plan.scaling import MapScaling


def scale_by_maps(maps: MapScaling, prefix: str = "") -> Source:
    context = {"maps": maps, "layout": maps.layout, "prefix": prefix}
    return Source(f"src/{prefix}scale_by_maps.h", "arithmetic/scale_by_maps.h.j2", context)


def _scale_by_product(prefix: str = "") -> Source:
    path = f"src/{prefix}scale_by_product.h"
    return Source(path, "arithmetic/scale_by_product.h.j2", {"prefix": prefix})


def vector_sources(field: BinaryField, plan: VariantPlan) -> list[Source]:
    product = plan.product
    template = f"arithmetic/{product.strategy}.h.j2"
    sources = [Source(f"src/product_{product.key}.h", template, {"product": product})]
    if MapScaling(field).made_by_multiplying:
        sources.append(_scale_by_product("direct_"))
    return [*sources, scale_by_maps(plan.maps) if plan.maps else _scale_by_product()]


def scalar_source(plan: ScalarPlan) -> Source:
    path = f"src/scalars_{plan.key}.h"
    return Source(path, "arithmetic/scalars.h.j2", {"scalars": plan})
