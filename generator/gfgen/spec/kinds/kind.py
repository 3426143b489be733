"""What the reader needs to know about a kind of field."""

from collections.abc import Callable
from dataclasses import dataclass

from gfgen.algebra.any_field import AnyField
from gfgen.algebra.field import BinaryField
from gfgen.spec.keys import Entries
from gfgen.spec.tree import Node, SpecError

FieldOf = Callable[[Node], AnyField]
"""Gives the field that a value names: a bundled name, a path or an inline mapping."""


@dataclass(frozen=True)
class Kind:
    """A value of `kind`, the keys that go with it, and how they make a field."""

    name: str
    build: Callable[[Entries, FieldOf], AnyField]
    required: tuple[tuple[str, ...], ...]
    """Groups of keys, of which a spec needs one each."""
    optional: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return (*(key for group in self.required for key in group), *self.optional)


def binary_over(node: Node, field_of: FieldOf) -> BinaryField:
    """The value of an `over` key. Only binary fields can be rewritten in another basis."""
    field = field_of(node)
    if not isinstance(field, BinaryField):
        raise SpecError(node.place, f"`over` must be a binary field, but is {field.label}.")
    return field
