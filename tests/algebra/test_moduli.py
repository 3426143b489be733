"""The search for sparse extensions. Their constructor proves each modulus irreducible."""

from itertools import combinations, product
from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algebra.samples import AES, CANRIGHT, fields, polynomial
from gfgen.algebra import moduli
from gfgen.algebra.extension import find_extension
from gfgen.algebra.quotient import irreducible_factor
from gfgen.algebra.tower import tower_field


def check_sparse(base, degree):
    field = find_extension(base, degree)
    coefficients = [c for c in field.modulus if c]
    assert (field.base, field.degree) == (base, degree)
    assert len(coefficients) <= 6
    assert sum(c != base.one for c in coefficients) == (gcd(degree, base.bits) > 1)


@given(fields(12), st.integers(1, 9))
def test_any_base(base, degree):
    check_sparse(base, degree)


@pytest.mark.parametrize("degree", range(1, 17))
def test_byte_bases(degree):
    check_sparse(AES, degree)
    check_sparse(CANRIGHT, degree)


@pytest.mark.full
@pytest.mark.parametrize("base_bits", [1, 2, 4, 8, 64, 512])
def test_the_largest_size(base_bits):
    check_sparse(tower_field(base_bits), 1024 // base_bits)


def test_the_tower_gets_the_modulus_of_the_mpkc_paper():
    assert find_extension(tower_field(8), 8).modulus == (0x10, 1, 0, 1, 0, 0, 0, 0, 1)


def test_the_exception_to_swans_theorem_is_found():
    assert find_extension(tower_field(2), 6).modulus == (2, 0, 0, 1, 0, 0, 1)


@pytest.mark.parametrize(
    "base",
    [tower_field(2), polynomial(3, 1, 0), pytest.param(tower_field(4), marks=pytest.mark.full)],
    ids=["GF(4)", "GF(8)", "GF(16)"],
)
def test_what_the_search_skips_is_reducible(base):
    skipped = [
        (degree, middle)
        for degree, count in product(range(2, 11), (0, 1))
        for middle in combinations(range(1, degree), count)
        if moduli._always_reducible(base.bits, degree, middle)
    ]
    assert (8, (3,)) in skipped
    for degree, middle in skipped:
        for values in product(range(1, 2**base.bits), repeat=len(middle) + 1):
            tail = dict(zip((0, *middle), values, strict=True))
            f = (*(tail.get(i, 0) for i in range(degree)), 1)
            assert irreducible_factor(base, f) != f


def test_the_last_resort_finds_a_modulus(monkeypatch):
    monkeypatch.setattr(moduli, "_MOST_TERMS", 1)
    f = moduli.sparse_modulus(CANRIGHT, 8)
    assert (len(f), f[-1]) == (9, CANRIGHT.one)
    assert irreducible_factor(CANRIGHT, f) == f
