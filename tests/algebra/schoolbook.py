"""A slow model of the fields, straight from their definitions.

It reads only a field's defining attributes, and calls none of the package's arithmetic.
"""

from functools import cache

from gfgen.algebra.basis import BasisField
from gfgen.algebra.extension import ExtensionField


def apply(images, vector):
    total = 0
    for i, image in enumerate(images):
        if vector >> i & 1:
            total ^= image
    return total


def carryless(a, b):
    return apply([a << i for i in range(b.bit_length())], b)


def remainder(a, f):
    while a.bit_length() >= f.bit_length():
        a ^= f << (a.bit_length() - f.bit_length())
    return a


def smallest_factor(f):
    return next(g for g in range(2, f + 1) if remainder(f, g) == 0)


@cache
def _inverse(images):
    """Gauss-Jordan elimination on pairs (image, preimage)."""
    rows = [(image, 1 << i) for i, image in enumerate(images)]
    for column in range(len(rows)):
        found = next(r for r in range(column, len(rows)) if rows[r][0] >> column & 1)
        rows[column], rows[found] = rows[found], rows[column]
        pivot, preimage = rows[column]
        rows = [
            (v ^ pivot, p ^ preimage) if r != column and v >> column & 1 else (v, p)
            for r, (v, p) in enumerate(rows)
        ]
    return [preimage for _, preimage in rows]


def coordinates(basis, vector):
    return apply(_inverse(tuple(basis)), vector)


def one(field):
    if isinstance(field, BasisField):
        return coordinates(field.basis, one(field.over))
    return one(field.base) if isinstance(field, ExtensionField) else 1


def polynomial_product(base, f, g):
    product = [0] * (len(f) + len(g) - 1)
    for i, a in enumerate(f):
        for j, b in enumerate(g):
            product[i + j] ^= mul(base, a, b)
    return product


def polynomial_remainder(base, f, monic):
    rest = list(f)
    while len(rest) >= len(monic):
        top = rest.pop()
        for i, coefficient in enumerate(monic[:-1], len(rest) - len(monic) + 1):
            rest[i] ^= mul(base, top, coefficient)
    return rest


@cache
def mul(field, a, b):
    if isinstance(field, BasisField):
        product = mul(field.over, apply(field.basis, a), apply(field.basis, b))
        return coordinates(field.basis, product)
    if isinstance(field, ExtensionField):
        width = field.base.bits
        f, g = ([v >> at & (2**width - 1) for at in range(0, field.bits, width)] for v in (a, b))
        product = polynomial_product(field.base, f, g)
        rest = polynomial_remainder(field.base, product, field.modulus)
        return sum(c << (i * width) for i, c in enumerate(rest))
    return remainder(carryless(a, b), field.modulus)


def powers(field, a, count):
    found = [one(field)]
    while len(found) < count:
        found.append(mul(field, found[-1], a))
    return found


def conjugates(field, a, count):
    found = [a]
    while len(found) < count:
        found.append(mul(field, found[-1], found[-1]))
    return found


def evaluate(field, f, a):
    """A polynomial over GF(2) at an element."""
    return apply(powers(field, a, f.bit_length()), f)


def default_images(source, target):
    """The two steps of the default rule, by search over both fields."""
    if isinstance(source, BasisField):
        images = default_images(source.over, target)
        return tuple(apply(images, v) for v in source.basis)
    if isinstance(target, BasisField):
        return tuple(coordinates(target.basis, v) for v in default_images(source, target.over))
    n = source.bits
    h = next(f for f in range(2**n, 2 ** (n + 1)) if smallest_factor(f) == f)
    here, there = (
        powers(field, next(a for a in range(2**field.bits) if evaluate(field, h, a) == 0), n)
        for field in (source, target)
    )
    return tuple(apply(there, coordinates(here, 1 << i)) for i in range(n))
