"""The C API of a field: how to call each function, and what the Python model says it gives."""

import functools
import random
from dataclasses import dataclass

from gfgen.algebra.extension import ExtensionField

# Traits, as adapter.h explains them.
ARRAYS = ("TAKES_ARRAYS",)
IN_PLACE = (*ARRAYS, "WORKS_IN_PLACE")
ACCUMULATES = (*IN_PLACE, "ACCUMULATES")
SUMS = (*ARRAYS, "SUMS")

# Prime, so that a long vector, which repeats the samples, puts each one in every lane.
SAMPLES = 67


@dataclass(frozen=True)
class Layout:
    type: str
    stride: int  # in bits


def element(bits):
    if bits > 64:
        words = (bits + 63) // 64
        return Layout(f"gfgen_w{words}", 64 * words)
    width = next(width for width in (8, 16, 32, 64) if bits <= width)
    return Layout(f"uint{width}_t", width)


BYTE = element(8)


@dataclass(frozen=True)
class Operand:
    layout: Layout
    values: list

    def laid_out(self, layout):
        return Operand(layout, self.values)


class Operation:
    """A C statement over dst, a, b and *c (indexed by i, unless it takes arrays), and its model.

    The model takes an element of each operand that is given, in the order a, b, constant.
    """

    def __init__(self, statement, layout, model, a=None, b=None, constant=None, traits=()):
        self.statement, self.traits = statement, traits
        self.a, self.b, self.constant = a, b, constant
        rows = list(zip(*(operand.values for operand in (a, b) if operand), strict=True))
        constants = [(value,) for value in constant.values] if constant else [()]
        self.sample_count, self.constant_count = len(rows), len(constants)
        self.result = Operand(layout, [model(*row, *c) for c in constants for row in rows])
        self.operands = [operand for operand in (a, b, constant, self.result) if operand]


def _edges(field):
    return [0, field.one, (1 << field.bits) - 1, 1 << (field.bits - 1)]


def _samples(field, seed):
    """Random elements, then a stretch where operands of seeds 0 and 1 pair every two edges."""
    edges = _edges(field)
    pairs = [(a, b)[seed] for a in edges for b in edges]
    draw = random.Random(seed).getrandbits
    values = [draw(field.bits) for _ in range(SAMPLES - len(pairs))]
    return Operand(element(field.bits), values[:20] + pairs + values[20:])


def _constants(field):
    """The edges, then two random elements that are neither zero nor one where the field has any."""
    draw = random.Random(2).getrandbits
    drawn = [draw(field.bits) for _ in range(40)]
    usual = [value for value in drawn if value not in (0, field.one)] or [field.one] * 2
    return Operand(element(field.bits), _edges(field) + usual[:2])


class _Api:
    def __init__(self, spec):
        self.spec, self.field = spec, spec.field
        self.t = element(self.field.bits)
        self.a, self.b = _samples(self.field, 0), _samples(self.field, 1)
        self.mul = functools.cache(self.field.mul)
        self.inv = functools.cache(self.field.inv)

    def scalars(self):
        field, t, a, b = self.field, self.t, self.a, self.b
        binary = {
            "add": int.__xor__,
            "sub": int.__xor__,
            "mul": self.mul,
            "div": lambda x, y: self.mul(x, self.inv(y)),
        }
        for name, model in binary.items():
            yield Operation(f"dst[i] = F_{name}(a[i], b[i])", t, model, a, b)
        unary = {
            "neg": int,
            "inv": self.inv,
            "sqr": field.sqr,
            "sqrt": field.sqrt,
            "trace": lambda x: field.trace(x) * field.one,
        }
        for name, model in unary.items():
            yield Operation(f"dst[i] = F_{name}(a[i])", t, model, a)
        yield Operation("dst[i] = F_zero()", t, lambda _: 0, a)
        yield Operation("dst[i] = F_one()", t, lambda _: field.one, a)

        choices = Operand(Layout("int", 32), [0, 1, 2, 1 << 31, (1 << 32) - 1])
        yield Operation(
            "dst[i] = F_select(*c, a[i], b[i])", t, lambda x, y, c: x if c else y, a, b, choices
        )
        # Pairs that differ in any one bit, and an equal pair.
        x = a.values[0]
        near = Operand(t, [x ^ (1 << bit) for bit in range(field.bits)] + [x])
        same = Operand(t, [x] * len(near.values))
        equal = "dst[i] = F_equal(a[i], b[i])"
        yield Operation(equal, Layout("int", 32), lambda x, y: int(x == y), same, near)

    def powers(self):
        field, t, bits = self.field, self.t, self.field.bits
        few = Operand(t, [*self.a.values[:2], 0, field.one])
        draw = random.Random(3).getrandbits
        short = Operand(element(64), [0, 1, 2, 3, 255, 1 << 63, (1 << 64) - 1, draw(64)])
        yield Operation("dst[i] = F_pow(a[i], *c)", t, field.pow, few, None, short)
        long = Operand(Layout("uint64_t", 192), [0, 5, 1 << 64, 1 << 191, draw(192)])
        yield Operation("dst[i] = F_pow_words(a[i], c, 3)", t, field.pow, few, None, long)
        yield Operation("dst[i] = F_pow_words(a[i], c, 0)", t, lambda _: field.one, few)
        counts = Operand(Layout("unsigned", 32), [0, 1, bits - 1, bits, (1 << 32) - 1, bits + 2])
        frobenius = "dst[i] = F_frobenius(a[i], *c)"
        yield Operation(frobenius, t, field.frobenius, few, None, counts)

    def serialization(self):
        bits = self.field.bits
        raw = Layout("uint8_t", (bits + 7) // 8 * 8)
        yield Operation("F_to_bytes(dst + i * F_BYTES, a[i])", raw, int, self.a)
        yield Operation("F_from_bytes(dst + i, a + i * F_BYTES)", self.t, int, self.a.laid_out(raw))
        strays = [self.a.values[0] | 1 << bit for bit in range(bits, raw.stride)]
        yield Operation(
            "F_t x; dst[i] = F_from_bytes(&x, a + i * F_BYTES) != 0",
            BYTE,
            lambda x: int(x >> bits != 0),
            Operand(raw, self.a.values + strays),
        )

    def vectors(self, prefix, layout):
        a, b, c = self.a.laid_out(layout), self.b.laid_out(layout), _constants(self.field)
        for call, model, *operands, traits in (
            ("add(dst, a, b, n)", int.__xor__, a, b, IN_PLACE),
            ("mul(dst, a, b, n)", self.mul, a, b, IN_PLACE),
            ("mul(dst, a, a, n)", self.field.sqr, a, IN_PLACE),
            ("scale(dst, a, *c, n)", self.mul, a, None, c, IN_PLACE),
            ("axpy(dst, a, *c, n)", self.mul, a, None, c, ACCUMULATES),
            ("inv(dst, a, n)", self.inv, a, IN_PLACE),
        ):
            yield Operation(f"F_{prefix}_{call}", layout, model, *operands, traits=traits)
        yield Operation(f"*dst = F_{prefix}_dot(a, b, n)", self.t, self.mul, a, b, traits=SUMS)

    def packed_forms(self):
        if self.field.bits not in (1, 2, 4):
            return
        packed = Layout("uint8_t", self.field.bits)
        yield from self.vectors("packed", packed)
        yield Operation("F_pack(dst, a, n)", packed, int, self.a, traits=ARRAYS)
        yield Operation("F_unpack(dst, a, n)", self.t, int, self.a.laid_out(packed), traits=ARRAYS)
        yield Operation("dst[i] = F_packed_get(a, i)", self.t, int, self.a.laid_out(packed))
        yield Operation("F_packed_set(dst, i, a[i])", packed, int, self.a)

    def subfields(self):
        # An element of a base is the same integer in the extension: its constant term.
        base = self.field
        while isinstance(base, ExtensionField) and base.base.bits >= 2:
            base = base.base
            d, operands = base.bits, (self.t, self.mul, self.a, None, _constants(base))
            yield Operation(f"dst[i] = F_mul_subfield{d}(a[i], *c)", *operands)
            yield Operation(f"F_vec_scale_subfield{d}(dst, a, *c, n)", *operands, IN_PLACE)
            yield Operation(f"F_vec_axpy_subfield{d}(dst, a, *c, n)", *operands, ACCUMULATES)

    def conversions(self):
        for conversion in self.spec.conversions:
            target = conversion.target
            yield from _linear_map(f"to_{conversion.name}", conversion.map, self.a)
            if target.bits == self.field.bits:
                inverse = conversion.map.inverse()
                yield from _linear_map(f"from_{conversion.name}", inverse, _samples(target, 0))


def _linear_map(name, linear_map, a):
    t = element(linear_map.target_bits)
    traits = IN_PLACE if t == a.layout else ARRAYS
    yield Operation(f"dst[i] = F_{name}(a[i])", t, linear_map, a)
    yield Operation(f"F_vec_{name}(dst, a, n)", t, linear_map, a, traits=traits)
    bits = Operand(a.layout, [1 << bit for bit in range(linear_map.source_bits)])
    yield Operation(f"dst[i] = F_{name}_matrix[i]", t, linear_map, bits)


def operations_of(spec):
    api = _Api(spec)
    return [
        *api.scalars(),
        *api.powers(),
        *api.serialization(),
        *api.vectors("vec", api.t),
        *api.packed_forms(),
        *api.subfields(),
        *api.conversions(),
    ]
