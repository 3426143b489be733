"""The files of the arithmetic layer, which every family's kernels are written against."""

from __future__ import annotations

from gfgen.families.base import Source
from gfgen.plan.planner import VariantPlan
from gfgen.plan.scalars import ScalarPlan
from gfgen.plan.scaling import MapScaling


def _scale_by_product(prefix: str = "") -> Source:
    path = f"src/{prefix}scale_by_product.h"
    return Source(path, "arithmetic/scale_by_product.h.j2", {"prefix": prefix})


def scaling_sources(maps: MapScaling, prefix: str = "") -> list[Source]:
    """Scaling by maps, after the direct scaling that makes them, if any."""
    context = {"maps": maps, "layout": maps.layout, "prefix": prefix}
    own = Source(f"src/{prefix}scale_by_maps.h", "arithmetic/scale_by_maps.h.j2", context)
    return [_scale_by_product("direct_"), own] if maps.made_by_multiplying else [own]


def vector_sources(plan: VariantPlan) -> list[Source]:
    product = plan.product
    template = f"arithmetic/{product.strategy}.h.j2"
    products = Source(f"src/product_{product.key}.h", template, {"product": product})
    return [products, *(scaling_sources(plan.maps) if plan.maps else [_scale_by_product()])]


def scalar_source(plan: ScalarPlan) -> Source:
    path = f"src/scalars_{plan.key}.h"
    return Source(path, "arithmetic/scalars.h.j2", {"scalars": plan})
