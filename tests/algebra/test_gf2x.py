"""Polynomials over GF(2), against the schoolbook model and SymPy."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sympy import ZZ
from sympy.polys.galoistools import gf_factor, gf_gcd, gf_irreducible_p

from algebra import schoolbook
from algebra.samples import randoms
from gfgen.algebra import gf2x
from gfgen.errors import FieldError


def polynomials(most_bits):
    """Of evenly spread degree: `integers` alone favours small values."""
    return st.builds(lambda r, bits: r.getrandbits(bits), randoms, st.integers(0, most_bits))


def to_sympy(f):
    return [ZZ(int(digit)) for digit in f"{f:b}"] if f else []


def from_sympy(coefficients):
    return sum(int(c) << i for i, c in enumerate(reversed(coefficients)))


@given(polynomials(1100), polynomials(1100))
@example(2**255 - 1, 2**255 - 1)  # the most terms that a byte lane sums
@example(2**256 - 1, 2**256 - 1)
def test_product_and_square(a, b):
    assert gf2x.mul(a, b) == schoolbook.carryless(a, b)
    assert gf2x.sqr(a) == schoolbook.carryless(a, a)


@given(polynomials(600), polynomials(300).filter(bool))
def test_division(a, f):
    quotient, rest = gf2x.divmod_(a, f)
    assert schoolbook.carryless(quotient, f) ^ rest == a
    assert rest == gf2x.mod(a, f) == schoolbook.remainder(a, f)


def test_division_by_zero_or_by_a_zero_divisor():
    with pytest.raises(ZeroDivisionError):
        gf2x.mod(5, 0)
    with pytest.raises(ZeroDivisionError):
        gf2x.inverse(0b11, 0b101)


@given(polynomials(30), polynomials(30), polynomials(20))
def test_gcd_agrees_with_sympy(a, b, common):
    a, b = schoolbook.carryless(a, common), schoolbook.carryless(b, common)
    assert gf2x.gcd(a, b) == from_sympy(gf_gcd(to_sympy(a), to_sympy(b), 2, ZZ))


@given(randoms, st.integers(1, 300), st.booleans())
def test_residues_of_sparse_and_dense_moduli(random, bits, sparse):
    f = 1 << bits | (1 << random.randrange(bits) | 1 if sparse else random.getrandbits(bits))
    product = random.getrandbits(2 * bits)
    assert gf2x.Residues(f).reduce(product) == schoolbook.remainder(product, f)


def test_every_small_polynomial_against_trial_division():
    assert not any(map(gf2x.is_irreducible, (-7, 0, 1)))
    for f in range(2, 2**11):
        factor = schoolbook.smallest_factor(f)
        assert (gf2x.smallest_factor(f), gf2x.is_irreducible(f)) == (factor, factor == f)


@given(polynomials(40).filter(lambda f: f > 1))
def test_factors_agree_with_sympy(f):
    factors = [from_sympy(factor) for factor, _ in gf_factor(to_sympy(f), 2, ZZ)[1]]
    assert gf2x.smallest_factor(f) == min(factors)
    assert gf2x.is_irreducible(f) == gf_irreducible_p(to_sympy(f), 2, ZZ)


@pytest.mark.parametrize(
    ("small", "large"),
    [
        (2**127 + 3, 2**127 + 2**7 + 1),  # the product divides x^(2^254) + x
        (2**127 + 3, 2**127 + 3),
        (2**63 + 3, 2**127 + 3),
    ],
    ids=["equal degrees", "square", "unequal degrees"],
)
def test_products_without_a_small_factor(small, large):
    product = schoolbook.carryless(small, large)
    assert not gf2x.is_irreducible(product)
    assert gf2x.smallest_factor(product) == small


@pytest.mark.parametrize("bits", range(1, 12))
def test_smallest_and_sparsest_against_exhaustive_search(bits):
    found = [f for f in range(2**bits, 2 ** (bits + 1)) if schoolbook.smallest_factor(f) == f]
    assert gf2x.smallest_irreducible(bits) == found[0]
    assert gf2x.sparsest_irreducible(bits) == min(found, key=int.bit_count)


@pytest.mark.parametrize(
    "exponents",
    [
        (64, 4, 3, 1),
        (128, 7, 2, 1),
        (163, 7, 6, 3),
        (233, 74),
        (283, 12, 7, 5),
        (409, 87),
        (571, 10, 5, 2),
    ],
    ids=lambda exponents: str(exponents[0]),
)
def test_sparsest_gives_the_standard_moduli(exponents):
    assert gf2x.sparsest_irreducible(exponents[0]) == sum(1 << e for e in exponents) + 1


@pytest.mark.parametrize("search", [gf2x.smallest_irreducible, gf2x.sparsest_irreducible])
@pytest.mark.parametrize("bits", [-1, 0, 1025])
def test_searches_refuse_sizes_past_the_limits(search, bits):
    with pytest.raises(FieldError, match="1 and 1024 bits"):
        search(bits)


def test_text():
    assert gf2x.to_text(0x11B) == "x^8 + x^4 + x^3 + x + 1"
    assert [gf2x.to_text(f, "t") for f in (0, 1, 2, 6)] == ["0", "1", "t", "t^2 + t"]
