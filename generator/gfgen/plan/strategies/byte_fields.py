"""The fields of one byte in which a back end multiplies whole vectors."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, partial

from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.tower import tower_field
from gfgen.plan.expression import Span, apply
from gfgen.plan.routine import Routine
from gfgen.plan.strategies.logarithms import Logarithms

AES_FIELD = PolynomialField(0x11B)


@dataclass(frozen=True)
class ByteField:
    key: str
    field: BinaryField
    routine: Routine | None = None  # None where `v_mul_aes` does the work

    def multiply(self, routine: Routine, out: Span, a: Span, b: Span, times: int = 1) -> None:
        if self.routine is None:
            routine.assign(out[0], apply("v_mul_aes", a[0], b[0]), times)
        else:
            routine.call(self.routine, out, a, b, times=times)


def nibble_tower(own: BinaryField | None) -> ExtensionField:
    """A byte field whose nibbles are a field: `own` if it is one, as that needs no conversion."""
    if isinstance(own, ExtensionField) and own.bits == 8 and own.degree == 2:
        return own
    return nibble_tower(tower_field(8))


def byte_fields(own: BinaryField | None = None) -> list[ByteField]:
    """The choices for a field that is built on `own`."""
    return [ByteField("aes", AES_FIELD), _over_nibbles(nibble_tower(own))]


@cache
def _over_nibbles(field: ExtensionField) -> ByteField:
    """Karatsuba on the nibbles. Each table of powers also puts its product into place."""
    tables = Logarithms(field.base)
    routine = Routine("multiply_bytes", "product = a * b in GF(2^8).", product=1, a=1, b=1)
    (product,), (a,), (b,) = routine.arrays
    logs = []
    for name, operand in (("a", a), ("b", b)):
        low = routine.let(f"{name}_low", apply("v_low_nibbles", operand))
        high = routine.let(f"{name}_high", apply("v_high_nibbles", operand))
        logs.append([tables.log(x) for x in (low, high, apply("v_xor", low, high))])

    x = field.base.one << 4
    places = {"low": field.one ^ x, "high": field.sqr(x) ^ x, "both": x}
    terms = []
    for (name, place), a_log, b_log in zip(places.items(), *logs, strict=True):
        log = tables.add(routine, name, a_log, b_log)
        meaning = f"powers of a generator of GF(16), times {place:#04x}"
        terms.append(routine.let(name, tables.power(log, partial(field.mul, place), meaning)))
    routine.assign_sum(product, terms)
    return ByteField("nibble", field, routine)
