"""Roots, in a binary field K, of a polynomial h that is irreducible over GF(2).

This is Berlekamp's trace splitting, without polynomial arithmetic over K. Let L = GF(2)[x] / h
have degree n and the normal basis g_i = g^(2^i). The n roots of h give n embeddings of L in K.
The sum E of any set of them is linear and commutes with squaring, so the one element u = E(g)
stands for the whole set, and every u in K's subfield of degree n stands for some set.

For b in that subfield, the trace of b * e(g) is 0 or 1 for each embedding e in the set, at random.
The embeddings with trace 1 form the set that belongs to

    sum over e of Tr(b * e(g)) * e(g)  =  sum over i of b^(2^i) * E(g * g_i).

So n products in K halve the set. After about log2(n) rounds one embedding is left, and its image
of x is a root. Splitting h by greatest common divisors would take n^2 products.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from gfgen import progress
from gfgen.algebra import gf2x
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.polynomial import PolynomialField
from gfgen.errors import FieldError


class _NormalBasis(NamedTuple):
    """What the splitting needs of L, as coordinates in the basis g_i."""

    products: tuple[int, ...]  # g * g_i
    x: int


@lru_cache(maxsize=64)
def roots(h: int, field: PolynomialField) -> tuple[int, ...]:
    """All the roots of h, in increasing order. Its degree must divide the field's."""
    n = gf2x.degree(h)
    if n < 1 or field.bits % n:
        raise FieldError(f"GF(2^{field.bits}) has no subfield of degree {n}")
    root = field.x if field.modulus == h else _find_root(_normal_basis(h), field)
    return tuple(sorted(field.conjugates(root, n)))


@lru_cache(maxsize=16)
def _normal_basis(h: int) -> _NormalBasis:
    field = PolynomialField(h)
    random = Random(0)
    while True:
        g = random.getrandbits(field.bits)
        if field.trace(g) == 0:  # the quickest way not to be normal
            continue
        progress.report(f"finding a normal basis of GF(2^{field.bits})")
        basis = LinearMap(tuple(field.conjugates(g, field.bits)), field.bits)
        if basis.rank() == field.bits:
            coordinates = basis.inverse()
            products = basis.then(field.times(g)).then(coordinates)
            return _NormalBasis(products.images, coordinates(field.x))


def _find_root(normal: _NormalBasis, field: PolynomialField) -> int:
    n = len(normal.products)
    random = Random(0)
    u = 1  # the trace of g, and so the set of all embeddings
    while True:
        progress.report(f"finding a root of degree {n} in GF(2^{field.bits})")
        conjugates = field.conjugates(u, n)
        summed = LinearMap(tuple(conjugates), field.bits)
        products = [summed(product) for product in normal.products]
        # A sum of embeddings that respects products is a single one.
        if all(field.mul(u, v) == p for v, p in zip(conjugates, products, strict=True)):
            return summed(normal.x)
        part = 0
        while part in (0, u):
            b = _trace_to_subfield(field, random.getrandbits(field.bits), n)
            part = _dot(field, field.conjugates(b, n), products)
        u = part


def _trace_to_subfield(field: PolynomialField, a: int, degree: int) -> int:
    total = 0
    for conjugate in field.conjugates(a, field.bits - degree + 1)[::degree]:
        total ^= conjugate
    return total


def _dot(field: PolynomialField, left: list[int], right: list[int]) -> int:
    total = 0
    for a, b in zip(left, right, strict=True):
        total ^= gf2x.mul(a, b)
    return field.reduce(total)
