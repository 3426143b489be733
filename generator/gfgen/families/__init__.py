"""Kernel families: those that a field gets by its nature, and those that a spec asks for."""

from gfgen.families import (
    bitpoly,
    blocks,
    conversions,
    core,
    fft,
    matrix,
    packed,
    powers,
    quadratic,
    roots,
    subfields,
)
from gfgen.families.base import Family, Part
from gfgen.spec.model import FieldSpec

_OPTIONAL: list[Family] = [
    blocks.Blocks(),
    matrix.Matrix(),
    quadratic.Quadratic(),
    powers.Powers(),
    roots.Roots(),
    fft.Fft(),
    bitpoly.Bitpoly(),
]

FAMILIES = {family.name: family for family in _OPTIONAL}


def parts_of(spec: FieldSpec) -> list[Part]:
    """The parts of the spec's library. Each may use the kernels of those before it."""
    built_in = (module.part(spec) for module in (core, conversions, subfields, packed))
    wanted = {*spec.kernels, *(need for name in spec.kernels for need in FAMILIES[name].needs)}
    asked = (
        family.part(spec, spec.kernels.get(name))
        for name, family in FAMILIES.items()
        if name in wanted
    )
    return [*(part for part in built_in if part is not None), *asked]
