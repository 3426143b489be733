"""Definitions that give no field: each is refused with its cause."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algebra import schoolbook
from algebra.samples import AES, CANRIGHT, RAID, fields, polynomial, random_extension, randoms
from gfgen.algebra.basis import BasisField, normal_basis_field
from gfgen.algebra.cantor import cantor_field
from gfgen.algebra.errors import ReducibleModulusError
from gfgen.algebra.extension import ExtensionField, find_extension
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.tower import tower_field
from gfgen.errors import FieldError

GF8 = polynomial(3, 1, 0)
HUGE = 1 << 100_000


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: PolynomialField(0x1D), "0x1d = x^4 + x^3 + x^2 + 1 is reducible: x + 1 divides"),
        (lambda: PolynomialField(1), "0x1 is no polynomial of degree 1 or more"),
        (lambda: PolynomialField(-0x11B), "-0x11b is no polynomial"),
        (lambda: PolynomialField(2**1025 + 1), "cannot have 1025 bits"),
        (lambda: PolynomialField(HUGE), "cannot have 100000 bits"),
        (lambda: PolynomialField(2**1024 - 1), "is reducible: x + 1 divides"),
        (lambda: ExtensionField(RAID, (1, 1, 1)), "base of 8 bits: X + 0xd6 divides"),
        (lambda: ExtensionField(RAID, (1,)), "degree 1 or more"),
        (lambda: ExtensionField(RAID, ()), "degree 1 or more"),
        (lambda: ExtensionField(RAID, (1, 8, 2)), "not monic: its leading coefficient is 0x2"),
        (lambda: ExtensionField(CANRIGHT, (1, 8, 1)), "the base's one is 0xff"),
        (lambda: ExtensionField(RAID, (1, 0x100, 1)), "coefficient 0x100 is out of range"),
        (lambda: ExtensionField(RAID, (-1, 8, 1)), "coefficient -0x1 is out of range"),
        (lambda: ExtensionField(RAID, (HUGE, 1)), "(100001 bits) is out of range"),
        (lambda: ExtensionField(RAID, (1,) * 130), "cannot have 1032 bits"),
        (lambda: find_extension(RAID, 0), "degree 1 or more"),
        (lambda: find_extension(RAID, 129), "cannot have 1032 bits"),
        (lambda: tower_field(24), "power of two, such as 16 or 32"),
        (lambda: tower_field(0), "cannot have 0 bits"),
        (lambda: tower_field(2048), "cannot have 2048 bits"),
        (lambda: tower_field(HUGE), "cannot have so many bits"),
        (lambda: tower_field(8, "a\x1bb"), r"unknown tower family 'a\x1bb'"),
        (lambda: cantor_field(GF8), "3 bits has no Cantor basis"),
        (lambda: BasisField(GF8, (1, 2)), "has 2 elements, but a field of 3 bits needs 3"),
        (lambda: BasisField(GF8, (1, 2, 8)), "basis element 0x8 is out of range"),
        (lambda: BasisField(GF8, (1, 0, 4)), "element 1 (counting from 0), 0x0, is zero"),
        (lambda: BasisField(GF8, (5, 2, 5)), "element 2 (counting from 0), 0x5, repeats element 0"),
        (lambda: BasisField(GF8, (5, 3, 6)), "0x6, is the sum of elements 0 and 1"),
        (lambda: normal_basis_field(AES, 1), "0x1 is not a normal element"),
        (lambda: normal_basis_field(AES, 0), "span only 0 of 8"),
        (lambda: normal_basis_field(AES, 256), "0x100 is out of range"),
    ],
)
def test_the_message_names_the_cause(make, cause):
    with pytest.raises(FieldError) as caught:
        make()
    assert cause in str(caught.value)
    assert len(str(caught.value)) < 200


def test_a_reducible_modulus_carries_its_factor():
    with pytest.raises(ReducibleModulusError) as caught:
        PolynomialField(schoolbook.carryless(0x11D, 0x11B))
    assert caught.value.factor == 0x11B


def monic_polynomials(base, degree):
    return [(*tail, base.one) for tail in product(range(2**base.bits), repeat=degree)]


@pytest.mark.parametrize(
    ("base", "most_degree"),
    [(tower_field(1), 7), (normal_basis_field(tower_field(2), 2), 4), (GF8, 3)],
    ids=["GF(2)", "GF(4)", "GF(8)"],
)
def test_every_small_extension_against_trial_division(base, most_degree):
    irreducible = []
    for degree in range(1, most_degree + 1):
        for f in monic_polynomials(base, degree):
            smaller = (g for g in irreducible if len(g) < len(f))
            factors = [g for g in smaller if not any(schoolbook.polynomial_remainder(base, f, g))]
            if factors:
                with pytest.raises(ReducibleModulusError) as caught:
                    ExtensionField(base, f)
                assert caught.value.factor in factors
            else:
                assert ExtensionField(base, f).bits == base.bits * degree
                irreducible.append(f)


@given(fields(9), randoms, st.integers(1, 5), st.integers(1, 5), st.booleans())
def test_a_product_is_refused_with_one_of_its_factors(base, random, m, n, square):
    f = random_extension(random, base, m).modulus
    g = f if square else random_extension(random, base, n).modulus
    with pytest.raises(ReducibleModulusError) as caught:
        ExtensionField(base, schoolbook.polynomial_product(base, f, g))
    assert caught.value.factor in (f, g)


def test_a_modulus_of_the_largest_size_that_splits_in_two_halves():
    """Over GF(4), an irreducible polynomial over GF(2) of even degree has two conjugate factors."""
    base = tower_field(2)
    f = tuple(int(i in (512, 8, 5, 2, 0)) for i in range(513))
    with pytest.raises(ReducibleModulusError) as caught:
        ExtensionField(base, f)
    assert len(caught.value.factor) == 257
    assert not any(schoolbook.polynomial_remainder(base, f, caught.value.factor))
