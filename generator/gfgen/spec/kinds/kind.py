"""What the reader needs to know about a kind of field."""

from collections.abc import Callable
from dataclasses import dataclass

from gfgen.algebra.field import BinaryField
from gfgen.spec.keys import Entries
from gfgen.spec.tree import Node

FieldOf = Callable[[Node], BinaryField]
"""Gives the field that a value names: a bundled name, a path or an inline mapping."""


@dataclass(frozen=True)
class Kind:
    """A value of `kind`, the keys that go with it, and how they make a field."""

    name: str
    keys: tuple[str, ...]
    build: Callable[[Entries, FieldOf], BinaryField]
