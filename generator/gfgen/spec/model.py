"""What a spec comes to: everything that is needed to write its library."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap


@dataclass(frozen=True)
class Conversion:
    """An isomorphism or embedding from a spec's field; `name` is the G of `F_to_G`."""

    name: str
    target: BinaryField
    map: LinearMap


@dataclass(frozen=True)
class FieldSpec:
    """A named field and the contents of its library."""

    name: str
    field: BinaryField
    conversions: tuple[Conversion, ...]
    kernels: Mapping[str, object]
    """Each kernel family that was asked for, with its checked options."""
    backends: tuple[str, ...]
    """In the order of BACKEND_NAMES, `portable` included."""
    origin: str
    """The bundled name, or the file's name in characters that are safe in any comment."""
    sources: tuple[Path, ...]
    """Every file that the library depends on, the spec itself first."""
