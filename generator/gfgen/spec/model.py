"""What a spec comes to: everything that is needed to write its library."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gfgen.algebra.any_field import AnyField, AnyMap
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.odd.field import OddField
from gfgen.algebra.odd.linear import ModularMap


@dataclass(frozen=True)
class Conversion:
    """An isomorphism or embedding from a spec's field; `name` is the G of `F_to_G`."""

    name: str
    target: BinaryField
    map: LinearMap


@dataclass(frozen=True)
class OddConversion:
    """The same between fields of odd characteristic."""

    name: str
    target: OddField
    map: ModularMap


@dataclass(frozen=True)
class _Spec:
    """A library's name and contents."""

    name: str
    kernels: Mapping[str, object]
    """Each kernel family that was asked for, with its checked options."""
    backends: tuple[str, ...]
    """In the order of BACKEND_NAMES, `portable` included."""
    origin: str
    """The bundled name, or the file's name in characters that are safe in any comment."""
    sources: tuple[Path, ...]
    """Every file that the library depends on, the spec itself first."""


@dataclass(frozen=True)
class FieldSpec(_Spec):
    """Those of a binary field."""

    field: BinaryField
    conversions: tuple[Conversion, ...]


@dataclass(frozen=True)
class OddSpec(_Spec):
    """Those of a field of odd characteristic."""

    field: OddField
    conversions: tuple[OddConversion, ...]


AnySpec = FieldSpec | OddSpec


def make_spec(
    *,
    name: str,
    field: AnyField,
    conversions: Sequence[tuple[str, AnyField, AnyMap]],
    kernels: Mapping[str, object],
    backends: tuple[str, ...],
    origin: str,
    sources: tuple[Path, ...],
) -> AnySpec:
    """The sort of spec that suits the field. Each conversion is a name, a target and a map."""
    contents = name, kernels, backends, origin, sources
    binary: list[Conversion] = []
    odd: list[OddConversion] = []
    for label, target, linear in conversions:
        if isinstance(target, BinaryField) and isinstance(linear, LinearMap):
            binary.append(Conversion(label, target, linear))
        elif isinstance(target, OddField) and isinstance(linear, ModularMap):
            odd.append(OddConversion(label, target, linear))
    if isinstance(field, OddField):
        return OddSpec(*contents, field, tuple(odd))
    return FieldSpec(*contents, field, tuple(binary))
