"""The algebra beside `galois`, which runs in pure Python to spare its compiler's time."""

from random import Random

import galois
import pytest

from gfgen.algebra import gf2x
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.roots import roots


def reference(modulus, primitive_element):
    return galois.GF(
        2,
        modulus.bit_length() - 1,
        irreducible_poly=modulus,
        primitive_element=primitive_element,
        verify=False,
        compile="python-calculate",
    )


@pytest.mark.parametrize(
    ("modulus", "primitive_element"),
    [(0x11B, 3), (0x201B, 2), (0x1100B, 2), (2**64 + 0x1B, 2), (2**128 + 0x87, 2)],
    ids=hex,
)
def test_arithmetic(modulus, primitive_element):
    ours, theirs = PolynomialField(modulus), reference(modulus, primitive_element)
    random = Random(modulus)
    for _ in range(5):
        a, b = random.randrange(1, theirs.order), random.randrange(theirs.order)
        exponent = random.randrange(-1000, 1000)
        assert ours.mul(a, b) == int(theirs(a) * theirs(b))
        assert ours.inv(a) == int(theirs(a) ** -1)
        assert ours.pow(a, exponent) == int(theirs(a) ** exponent)
        assert int(theirs(ours.sqrt(a)) ** 2) == a


def test_roots():
    theirs = reference(0x11D, 2)
    for h in (0b111, 0x13, 0x11B, 0x187):
        values = galois.Poly([int(digit) for digit in f"{h:b}"], field=theirs)(theirs.elements)
        expected = tuple(a for a, value in enumerate(values) if value == 0)
        assert roots(h, PolynomialField(0x11D)) == expected


@pytest.mark.parametrize("bits", [13, 16, 33, 64, 100])
def test_smallest_irreducible(bits):
    assert gf2x.smallest_irreducible(bits) == int(galois.irreducible_poly(2, bits))


@pytest.mark.parametrize(
    "degrees", [range(2, 130), pytest.param(range(130, 1025, 19), marks=pytest.mark.full)], ids=str
)
def test_sparsest_irreducible_against_the_published_table(degrees):
    for bits in degrees:
        assert gf2x.sparsest_irreducible(bits) == int(galois.irreducible_poly(2, bits, terms="min"))
