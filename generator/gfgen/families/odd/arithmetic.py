"""The files of the arithmetic layer."""

from gfgen.families.base import Source
from gfgen.plan.odd import OddPlan, OddVariantPlan


def _source(stem: str) -> Source:
    return Source(f"src/{stem}.h", f"odd/arithmetic/{stem}.h.j2")


def scalar_sources(plan: OddPlan) -> list[Source]:
    """Included once, before all else."""
    kind = "extension" if plan.extension else "prime"
    return [_source("element"), _source("coefficients"), _source(f"{kind}_elements")]


def vector_sources(plan: OddPlan, method: OddVariantPlan) -> list[Source]:
    template = f"odd/arithmetic/{'wide' if plan.prime.is_wide else 'narrow'}.h.j2"
    modular = Source(f"src/modular{method.key}.h", template, {"method": method})
    tiles = ["planes", "extension_tiles"] if plan.extension else ["prime_tiles"]
    return [modular, *map(_source, tiles)]


def plane_source() -> Source:
    """For a prime field's kernels that meet an extension."""
    return _source("planes")
