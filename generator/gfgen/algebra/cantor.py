"""Cantor bases, in which the subspace polynomials of the additive FFT lie over GF(2)."""

from functools import lru_cache

from gfgen.algebra.basis import BasisField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.errors import FieldError


@lru_cache(maxsize=64)
def cantor_sequence(field: BinaryField) -> tuple[int, ...]:
    """v_0 = one, then v_i = the numerically smaller root of x^2 + x = v_(i-1), while it has one.

    This is a basis of the largest subfield whose degree is a power of two.
    """
    images = tuple(square ^ 1 << i for i, square in enumerate(field.squaring.images))
    solve = LinearMap(images, field.bits).section()
    sequence = [field.one]
    while len(sequence) < field.bits & -field.bits:
        root = solve(sequence[-1])
        sequence.append(min(root, root ^ field.one))
    return tuple(sequence)


def cantor_basis(field: BinaryField) -> tuple[int, ...]:
    """The Cantor sequence of a field that it spans."""
    if field.bits.bit_count() != 1:
        raise FieldError(
            f"a field of {field.bits} bits has no Cantor basis: its degree must be a power of two"
        )
    return cantor_sequence(field)


def cantor_field(over: BinaryField) -> BasisField:
    """`over` in its Cantor basis."""
    return BasisField(over, cantor_basis(over))
