"""Kernel families: those that a field gets by its nature, and those that a spec asks for."""

from gfgen.families import (
    bitpoly,
    blocks,
    conversions,
    core,
    fft,
    matrix,
    odd,
    packed,
    powers,
    quadratic,
    roots,
    subfields,
)
from gfgen.families.base import Family, OddPart, Part
from gfgen.spec.model import AnySpec, FieldSpec, OddSpec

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


def _asked_by(spec: AnySpec) -> list[Family]:
    wanted = {*spec.kernels, *(need for name in spec.kernels for need in FAMILIES[name].needs)}
    return [family for name, family in FAMILIES.items() if name in wanted]


def parts_of(spec: FieldSpec) -> list[Part]:
    """The parts of the spec's library. Each may use the kernels of those before it."""
    built_in = (module.part(spec) for module in (core, conversions, subfields, packed))
    asked = (family.part(spec, spec.kernels.get(family.name)) for family in _asked_by(spec))
    return [*(part for part in built_in if part is not None), *asked]


def odd_parts_of(spec: OddSpec) -> list[OddPart]:
    """The same in odd characteristic."""
    asked = (family.odd_part(spec, spec.kernels.get(family.name)) for family in _asked_by(spec))
    return [*odd.built_in_parts(spec), *asked]
