"""The C types and initialisers of a field of odd characteristic, and of its relatives."""

from __future__ import annotations

from dataclasses import dataclass

from gfgen.algebra.odd.digits import to_digits
from gfgen.algebra.odd.field import OddField
from gfgen.plan.layout import coefficient_size


@dataclass(frozen=True)
class OddText:
    field: OddField

    def type(self, dimension: int) -> str:
        """The element type of any field of this characteristic and that dimension."""
        bits = 8 * coefficient_size(self.field.characteristic)
        return f"uint{bits}_t" if dimension == 1 else f"gfgen_u{bits}x{dimension}"

    def literal(self, value: int, dimension: int | None = None) -> str:
        """The initialiser of an element, by default of the field itself."""
        digits = to_digits(value, self.field.characteristic, dimension or self.field.dimension)
        return str(value) if len(digits) == 1 else "{{" + ", ".join(map(str, digits)) + "}}"
