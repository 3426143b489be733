"""The search for an irreducible polynomial over a binary field that is cheap to reduce by."""

from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import chain, islice
from math import gcd
from random import Random

from gfgen import progress
from gfgen.algebra import gf2x
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import Echelon, set_bits
from gfgen.algebra.quotient import Polynomial, irreducible_factor

# About one polynomial in `degree` is irreducible, but some numbers of terms give none at all.
# So the search moves on to one more term after this many times `degree` tries.
_PATIENCE = 6
_MOST_TERMS = 8
_MOST_COEFFICIENTS = 32


def sparse_modulus(base: BinaryField, degree: int) -> Polynomial:
    """A monic irreducible polynomial with few terms, of low degree below the leading one.

    All its coefficients are one if the degree is prime to the base's bits. Otherwise no such
    polynomial is irreducible, and the search allows one other coefficient.
    """
    if gcd(degree, base.bits) == 1:
        return _lift(base, gf2x.sparsest_irreducible(degree))
    return next(_with_one_coefficient(base, degree), None) or next(_dense_moduli(base, degree))


def sparse_moduli(base: BinaryField, degree: int) -> Iterator[Polynomial]:
    """An endless sample of the monic irreducible polynomials, sparse ones first. It may repeat."""
    ones = [sparse_modulus(base, degree)] if gcd(degree, base.bits) == 1 else []
    sparse = merge(ones, _with_one_coefficient(base, degree), key=lambda f: -f.count(0))
    return chain(sparse, _dense_moduli(base, degree))


def _with_one_coefficient(base: BinaryField, degree: int) -> Iterator[Polynomial]:
    """Irreducible polynomials whose other coefficients are one, the fewest terms first."""
    # In a wide base each minimal polynomial is costly, and the degree is small.
    count = _MOST_COEFFICIENTS if base.bits <= 64 else _MOST_COEFFICIENTS // 4
    coefficients = list(islice(_coefficients(base, degree), count))
    for terms in range(2, _MOST_TERMS + 1):
        tries = (
            (ones, exponent, c, minimal)
            for ones, exponent in _shapes(base.bits, degree, terms)
            for c, minimal in coefficients
        )
        for ones, exponent, c, minimal in islice(tries, _PATIENCE * max(degree, len(coefficients))):
            progress.report(f"searching for a modulus of degree {degree} with {terms} terms")
            if gf2x.is_irreducible(_norm(ones, exponent, minimal)):
                modulus = _lift(base, ones)
                yield (*modulus[:exponent], c, *modulus[exponent + 1 :])


def _lift(base: BinaryField, f: int) -> Polynomial:
    """A polynomial over GF(2) as one over the base."""
    return tuple(base.one * (f >> i & 1) for i in range(f.bit_length()))


def _shapes(base_bits: int, degree: int, terms: int) -> Iterator[tuple[int, int]]:
    """Each (ones, k) for which ones(X) + c * X^k has that many terms and may be irreducible."""
    for pattern in gf2x.values_of_weight(terms - 2, degree - 1):
        middle = set_bits(pattern << 1)
        if not _always_reducible(base_bits, degree, middle):
            support = 1 << degree | pattern << 1 | 1
            yield from ((support ^ 1 << k, k) for k in (0, *middle))


def _always_reducible(base_bits: int, degree: int, middle: Sequence[int]) -> bool:
    """Whether theory rules out every polynomial with these exponents between 0 and its degree."""
    if all(exponent % 2 == 0 for exponent in (degree, *middle)):
        return True  # a square
    if not middle:
        # X^degree + c needs each prime factor of the degree to divide the multiplicative order.
        return pow((1 << base_bits) - 1, degree, degree) != 0
    if len(middle) == 1 and degree % 2 == 0 and degree != 2 * middle[0]:
        # Swan's theorem: the discriminant shows that these have an even number of factors.
        return degree % 8 == 0 or base_bits % 2 == 0
    return False


def _candidates(base: BinaryField) -> Iterator[int]:
    """Coefficients to try, single bits first."""
    if base.bits <= 8:
        return chain((1 << i for i in range(base.bits)), range(1, 1 << base.bits))
    # In a tower the low bits lie in subfields, and in a sparse basis they have trace zero.
    positions = (1, *range(base.bits - 4, base.bits))
    random = Random(0)
    drawn = (random.randrange(1, 1 << base.bits) for _ in range(4 * _MOST_COEFFICIENTS))
    return chain((1 << i for i in positions), drawn)


def _coefficients(base: BinaryField, degree: int) -> Iterator[tuple[int, int]]:
    """The candidates that can succeed, each with its minimal polynomial over GF(2).

    Conjugates would give the same answers, so only the first is kept. A polynomial over a
    subfield stays irreducible over the base only if its degree is prime to the subfield's index.
    """
    seen = set()
    for c in _candidates(base):
        minimal = _minimal_polynomial(base, c)
        if minimal not in seen and gcd(degree, base.bits // gf2x.degree(minimal)) == 1:
            seen.add(minimal)
            yield c, minimal


def _minimal_polynomial(base: BinaryField, c: int) -> int:
    echelon = Echelon(base.bits + 1)
    power = base.one
    while not (relation := echelon.add(power)):
        power = base.mul(power, c)
    return relation


def _norm(ones: int, exponent: int, minimal: int) -> int:
    """The product of ones(X) + c * X^exponent over the roots c of `minimal`.

    It lies over GF(2), where tests are quick, and is irreducible just when its factors are
    irreducible over GF(2)(c), because a root of any factor gives c as well.
    """
    terms = set_bits(ones)
    norm = 0
    for step, digit in enumerate(f"{minimal:b}"):
        product = int(digit) << (step * exponent)
        for term in terms:
            product ^= norm << term
        norm = product
    return norm


def _dense_moduli(base: BinaryField, degree: int) -> Iterator[Polynomial]:
    """The last resort: random coefficients, on as few of the lowest terms as it takes."""
    random = Random(0)
    tries = 0
    while True:
        length = min(degree, 4 + tries // degree)
        tail = [random.getrandbits(base.bits) for _ in range(length)]
        f = (*tail, *[0] * (degree - length), base.one)
        if irreducible_factor(base, f) == f:
            yield f
        tries += 1
