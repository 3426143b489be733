"""Karatsuba on byte planes, in a chain of extensions of a byte field. Whole bytes only."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from gfgen.algebra.basis import BasisField
from gfgen.algebra.extension import ExtensionField, find_extension
from gfgen.algebra.field import BinaryField
from gfgen.algebra.isomorphism import default_map
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.tower import tower_field
from gfgen.plan.backends import Variant
from gfgen.plan.byte_maps import BlockMatrix, side_by_side
from gfgen.plan.expression import Expression, Span
from gfgen.plan.karatsuba import Coefficients
from gfgen.plan.layout import Layout, element_size
from gfgen.plan.plane_maps import map_planes, mapped_terms
from gfgen.plan.product import Product
from gfgen.plan.routine import Routine
from gfgen.plan.strategies.byte_fields import ByteField, byte_fields

# A field with no chain of its own is given one up to here. Above, carry-less products always win.
_LEND_CHAIN_UP_TO_BITS = 64
# A modulus that takes more terms than this to reduce by is left to other strategies.
_MOST_REDUCTION_TERMS = 2048


@dataclass(frozen=True)
class _Level:
    """A field, as the planes compute in it."""

    enter: LinearMap
    multiply: Callable[[Routine, Span, Span, Span], None]


def offers(field: BinaryField, _variant: Variant) -> Iterator[Product]:
    if field.bits % 8 == 0:
        for byte_field in byte_fields(_bottom(field)):
            if (plan := _product(field, byte_field)) is not None:
                yield plan


def _bottom(field: BinaryField) -> BinaryField:
    if field.bits > 8 and isinstance(field, ExtensionField):
        return _bottom(field.base)
    return _bottom(field.over) if field.bits > 8 and isinstance(field, BasisField) else field


@cache
def _product(field: BinaryField, byte_field: ByteField) -> Product | None:
    level = _level(field, byte_field)
    if level is None:
        return None
    count = field.bits // 8
    layout = Layout.planes(element_size(field.bits))
    facts = {"byte_field": byte_field.key, "changes": not level.enter.is_identity}
    plan = Product("planes", f"{byte_field.key}_planes", layout, count, count, facts)

    operand, batch = plan.enter.arrays
    map_planes(plan.enter, operand, BlockMatrix.of(level.enter, "into the planes' basis"), batch)
    level.multiply(plan.multiply, *plan.multiply.arrays)
    batch, product = plan.leave.arrays
    back = BlockMatrix.of(level.enter.inverse(), "out of the planes' basis")
    map_planes(plan.leave, batch, back, product)
    return plan.scale_as_product()


def _level(field: BinaryField, byte_field: ByteField) -> _Level | None:
    if field.bits == 8:
        return _Level(default_map(field, byte_field.field), byte_field.multiply)
    if isinstance(field, ExtensionField) and field.base.bits % 8 == 0:
        base = _level(field.base, byte_field)
        return base if base is None or field.degree == 1 else _extend(field, base)

    if isinstance(field, BasisField):
        other, to_other = field.over, LinearMap(tuple(field.basis), field.bits)
    elif field.bits <= _LEND_CHAIN_UP_TO_BITS:
        other = find_extension(tower_field(8), field.bits // 8)
        to_other = default_map(field, other)
    else:
        return None
    level = _level(other, byte_field)
    return None if level is None else _Level(to_other.then(level.enter), level.multiply)


def _extend(field: ExtensionField, base: _Level) -> _Level | None:
    width, count = field.base.bits // 8, field.bits // 8
    summary = (
        f"product = a * b in GF(2^{field.bits}), of degree {field.degree} over the last field."
    )
    routine = Routine(f"multiply_gf{field.bits}", summary, product=count, a=count, b=count)
    out, a, b = routine.arrays
    coefficients = Coefficients(f"of_gf{field.base.bits}", width, width, base.multiply)

    # Partial products, each with the element that it is to be multiplied by.
    x = field.base.one << field.base.bits
    if field.degree == 2:
        parts = list(coefficients.three_products(routine, a, b))
        places = [field.one ^ x, field.sqr(x) ^ x, x]
    else:
        whole = routine.declare("whole", coefficients.product_length(field.degree))
        coefficients.multiply_polynomials(routine, whole, a, b)
        parts = whole.parts(width)
        places = field.times(x).orbit(field.one, len(parts))
        routine.note("Reduce by the modulus.")

    constants = [_coefficients(field, place) for place in places]
    if width * sum(c != 0 for place in constants for c in place) > _MOST_REDUCTION_TERMS:
        return None
    terms: list[list[Expression]] = [[] for _ in out]
    for index, (part, place) in enumerate(zip(parts, constants, strict=True)):
        for number, constant in enumerate(dict.fromkeys(c for c in place if c)):
            matrix = _times(field.base, base.enter, constant)
            scaled = mapped_terms(routine, f"scaled{index}_{number}", matrix, part)
            for power in (power for power, c in enumerate(place) if c == constant):
                for plane, plane_terms in enumerate(scaled):
                    terms[power * width + plane] += plane_terms
    for item, item_terms in zip(out, terms, strict=True):
        routine.assign_sum(item, item_terms)

    def multiply(caller: Routine, product: Span, left: Span, right: Span) -> None:
        caller.call(routine, product, left, right)

    return _Level(side_by_side([base.enter] * field.degree), multiply)


def _coefficients(field: ExtensionField, element: int) -> list[int]:
    bits = field.base.bits
    return [element >> bits * power & 2**bits - 1 for power in range(field.degree)]


@cache
def _times(field: BinaryField, enter: LinearMap, constant: int) -> BlockMatrix:
    """Multiplication by a constant of the field, as it acts on the planes."""
    linear = enter.inverse().then(field.times(constant)).then(enter)
    return BlockMatrix.of(linear, f"times a constant of GF(2^{field.bits})")
