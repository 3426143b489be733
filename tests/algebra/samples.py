"""Fields for the tests: named ones, and random ones of every kind."""

from random import Random

from hypothesis import strategies as st

from gfgen.algebra.basis import BasisField
from gfgen.algebra.errors import ReducibleModulusError
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.polynomial import PolynomialField


def polynomial(*exponents):
    return PolynomialField(sum(1 << e for e in exponents))


def extension(base, terms):
    """`terms` maps exponents to coefficients."""
    return ExtensionField(base, tuple(terms.get(i, 0) for i in range(max(terms) + 1)))


AES = PolynomialField(0x11B)
RAID = PolynomialField(0x11D)
RAIDQ = ExtensionField(RAID, (1, 8, 1))
CANRIGHT = BasisField(AES, (0x60, 0xDE, 0x29, 0x68, 0x8C, 0x6E, 0x78, 0x64))
GCM = polynomial(128, 7, 2, 1, 0)


def random_basis(random, bits):
    basis = [1 << i for i in range(bits)]
    for _ in range(8 * (bits - 1)):
        i, j = random.sample(range(bits), 2)
        basis[i] ^= basis[j]
    return tuple(basis)


def random_polynomial_field(random, bits):
    while True:
        try:
            return PolynomialField(1 << bits | random.getrandbits(bits))
        except ReducibleModulusError:
            continue


def random_extension(random, base, degree):
    while True:
        tail = [random.getrandbits(base.bits) for _ in range(degree)]
        try:
            return ExtensionField(base, (*tail, base.one))
        except ReducibleModulusError:
            continue


def random_field(random, bits, depth=3):
    """Up to `depth` extensions, of any degree, and changes of basis on a polynomial field."""
    kind = random.choice(["polynomial", "basis", "extension", "extension"])
    if depth == 0 or kind == "polynomial":
        return random_polynomial_field(random, bits)
    if kind == "basis":
        return BasisField(random_field(random, bits, depth - 1), random_basis(random, bits))
    degree = random.choice([d for d in range(1, bits + 1) if bits % d == 0])
    return random_extension(random, random_field(random, bits // degree, depth - 1), degree)


randoms = st.integers(0, 2**32).map(Random)


def fields(most_bits):
    return st.builds(random_field, randoms, st.integers(1, most_bits))
