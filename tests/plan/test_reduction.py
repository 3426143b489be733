"""Every way to reduce a product, run on one word in Python, against long division.

Compiling a field tries only the cheapest way for one modulus. This tries all, for hundreds.
"""

import functools
import itertools
import operator
import random

import pytest

from gfgen.algebra import gf2x
from gfgen.algebra.linear import LinearMap
from gfgen.plan.expression import Apply, Item, Span, Variable, Word
from gfgen.plan.reduction import NARROW_BITS, product_length, reductions

WORD = 2**64 - 1


def bytewise(function, word):
    return int.from_bytes(bytes(map(function, word.to_bytes(8, "little"))), "little")


def halves(product):
    return [product & WORD, product >> 64]


# As lib/gfgen/vector/README.md defines them. A wide product is held as its two halves.
OPERATIONS = {
    "v_zero": lambda: 0,
    "v_and": operator.and_,
    "v_xor": operator.xor,
    "v_xor3": lambda a, b, c: a ^ b ^ c,
    "v_shl64": lambda x, count: x << count & WORD,
    "v_shr64": operator.rshift,
    "v_lookup": lambda table, x: bytewise(table.entries.__getitem__, x),
    "v_map": lambda x, byte_map: bytewise(LinearMap(tuple(byte_map.columns), 8), x),
    "v_clmul32": lambda a, b: gf2x.mul(a % 2**32, b % 2**32),
    "v_low_words": operator.itemgetter(0),
    "v_high_words": operator.itemgetter(1),
}


def evaluate(argument, memory):
    match argument:
        case Word():
            return argument.value
        case Variable() | Item():
            return memory[argument]
        case Span():
            return [memory[item] for item in argument]
        case Apply():
            return OPERATIONS[argument.function](*(evaluate(x, memory) for x in argument.arguments))
    return argument


def execute(statement, memory):
    if statement.kind == "let":
        memory[statement.variable] = evaluate(statement.value, memory)
    elif statement.kind == "assign":
        memory[statement.target] = evaluate(statement.value, memory)
    elif statement.kind == "call":
        total, a, b = statement.arguments
        adds = {"v_clmul": False, "v_clmul_add": True}[statement.function]
        product = gf2x.mul(evaluate(a, memory), evaluate(b, memory))
        for item, half in zip(total, halves(product), strict=True):
            memory[item] = memory[item] ^ half if adds else half
    else:
        assert statement.kind in ("note", "declare")


def unreduced(a, b, bits):
    """For each degree, the sum of the products of words that have it."""
    if bits <= NARROW_BITS:
        return [gf2x.mul(a, b)]
    sums = [0] * (product_length(bits) // 2)
    for i, j in itertools.product(range(0, bits, 64), repeat=2):
        sums[(i + j) // 64] ^= gf2x.mul(a >> i & WORD, b >> j & WORD)
    return [half for total in sums for half in halves(total)]


def reduced(routine, words):
    out, product = routine.arrays
    memory = dict(zip(product, words, strict=True))
    for statement in routine.statements:
        execute(statement, memory)
    return sum(memory[item] << 64 * index for index, item in enumerate(out))


def tails(bits, rng):
    """Short ones of two to four terms, which have ways of their own, and any others."""
    short = [tail for tail in range(1, min(2**bits, 128), 2) if tail.bit_count() <= 4]
    if bits != 64:
        short = rng.sample(short, min(len(short), 6))
    sparse = functools.reduce(operator.or_, (1 << rng.randrange(bits) for _ in range(3)), 1)
    return [*short, sparse, 1 << bits - 1 | 1, rng.getrandbits(bits) | 1]


@pytest.mark.parametrize("bits", [1, 2, 5, 8, 13, 31, 32, 33, 63, 64, 65, 127, 128, 129, 163, 256])
def test_every_reduction_gives_the_remainder(bits):
    """Barrett's method does not need the modulus to be irreducible."""
    rng = random.Random(bits)
    top = 1 << bits - 1
    for tail in tails(bits, rng):
        modulus = 1 << bits | tail
        pairs = [(2 * top - 1, top), *((rng.getrandbits(bits) | top, top | 1) for _ in range(2))]
        pairs.append((rng.getrandbits(bits), rng.getrandbits(bits)))
        assert reductions(modulus)
        for reduction, (a, b) in itertools.product(reductions(modulus), pairs):
            found = reduced(reduction.routine, unreduced(a, b, bits))
            assert found == gf2x.mod(gf2x.mul(a, b), modulus), (hex(modulus), reduction.key)
