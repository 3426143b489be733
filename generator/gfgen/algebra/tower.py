"""Towers of quadratic extensions over GF(2)."""

from functools import cache

from gfgen.algebra.errors import check_bits
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.errors import FieldError

TOWER_FAMILIES = ("adleman-lenstra", "wiedemann")


def tower_field(bits: int, family: str = "adleman-lenstra") -> BinaryField:
    """The tower of that size: an ExtensionField of degree 2 over the half tower, or GF(2).

    Level k adjoins a root x_k of x^2 + x + x_0 * ... * x_(k-1) in Adleman and Lenstra's family,
    and of x^2 + x_(k-1) * x + 1 in Wiedemann's. Both start with x^2 + x + 1.
    """
    if family not in TOWER_FAMILIES:
        known = " and ".join(TOWER_FAMILIES)
        raise FieldError(f"unknown tower family {family!a}: the families are {known}")
    check_bits(bits)
    if bits.bit_count() != 1:
        below = 1 << (bits.bit_length() - 1)
        raise FieldError(
            f"a tower cannot have {bits} bits: its size is a power of two, "
            f"such as {below} or {2 * below}"
        )
    return _tower(bits, family)


@cache
def _tower(bits: int, family: str) -> BinaryField:
    if bits == 1:
        return PolynomialField(0b11)
    base = _tower(bits // 2, family)
    if family == "wiedemann":
        last_root = 1 << (base.bits // 2)
        return ExtensionField(base, (1, last_root, 1))
    product_of_roots = 1 << (base.bits - 1)
    return ExtensionField(base, (product_of_roots, 1, 1))
