"""What there is to say about a field beyond its definition."""

from dataclasses import dataclass
from pathlib import Path

from gfgen.algebra.field import BinaryField
from gfgen.spec.definition import Definition
from gfgen.spec.tree import text_of


@dataclass(frozen=True)
class Subfield:
    bits: int
    lowest: bool  # whether its elements are the integers below 2^bits


def subfields(field: BinaryField) -> list[Subfield]:
    """The proper subfields, smallest first."""
    divisors = (d for d in range(1, field.bits) if field.bits % d == 0)
    return [Subfield(d, _fills_low_bits(field, d)) for d in divisors]


def _fills_low_bits(field: BinaryField, bits: int) -> bool:
    return all(field.frobenius(1 << i, bits) == 1 << i for i in range(bits))


def summary(path: Path) -> str:
    """The comment that opens a bundled spec."""
    words = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            break
        words += line.removeprefix("#").split()
    return " ".join(words)


def kind_of(definition: Definition) -> str:
    return text_of(definition.entries.require("kind", ""), "the kind").lower()
