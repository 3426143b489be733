"""TTS, PFLASH and GUI, straight from docs/research-schemes.md. Vectors are packed into ints."""

import functools
import hashlib
import itertools
import operator

from gfgen.algebra.isomorphism import default_map
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.tower import tower_field


def total(values):
    return functools.reduce(operator.xor, values, 0)


def number(data):
    return int.from_bytes(data, "little")


class Scheme:
    """The public map as the composition of the secret ones, from a seed."""

    def __init__(self, seed, bits, variables, equations, outputs):
        self.seed, self.bits, self.small = seed, bits, tower_field(bits)
        self.variables, self.equations = variables, equations
        self.s_map, self.s_offset = self.affine_map(b"S", variables)
        u_map, self.u_offset = self.affine_map(b"T", outputs)
        self.u_inverse = u_map.inverse()

    def draw(self, purpose, attempt, length):
        return hashlib.shake_256(self.seed + purpose + attempt.to_bytes(2, "little")).digest(length)

    def unpack(self, vector, count):
        return [vector >> self.bits * i & 2**self.bits - 1 for i in range(count)]

    def scale(self, c, vector, count):
        return sum(
            self.small.mul(c, x) << self.bits * i for i, x in enumerate(self.unpack(vector, count))
        )

    def affine_map(self, purpose, n):
        size = n * self.bits // 8
        for attempt in range(512):
            data = self.draw(purpose, attempt, (n + 1) * size)
            *rows, offset = (number(data[i : i + size]) for i in range(0, len(data), size))
            images = [self.scale(1 << bit, row, n) for row in rows for bit in range(self.bits)]
            linear = LinearMap(tuple(images), n * self.bits)
            if linear.rank() == n * self.bits:
                return linear, offset
        raise AssertionError("every draw was singular")

    def composition(self, w):
        y = self.central(self.s_map(w) ^ self.s_offset)
        return self.u_inverse(y ^ self.u_offset) % 2 ** (self.equations * self.bits)

    def with_constant(self, w):
        return [*self.unpack(w, self.variables), 1]

    def public_map(self, public_key, w):
        size = self.equations * self.bits // 8
        pairs = list(itertools.combinations_with_replacement(self.with_constant(w), 2))
        assert len(public_key) == len(pairs) * size + 1
        sums = [0] * 2**self.bits
        for index, pair in enumerate(pairs):
            sums[self.small.mul(*pair)] ^= number(public_key[index * size : (index + 1) * size])
        return total(self.scale(c, vector, self.equations) for c, vector in enumerate(sums))

    def accepts(self, message, signature):
        digest = hashlib.shake_256(message).digest(self.equations * self.bits // 8)
        return self.composition(number(signature)) == number(digest)


class Tts(Scheme):
    def __init__(self, seed):
        super().__init__(seed, 8, 28, 20, 20)

    @staticmethod
    def pairs(i):
        if i <= 16:
            return [(j, 8 + (i + j) % 9) for j in range(1, 8)]
        if i == 17:
            return [(1, 6), (2, 5), (3, 4), (9, 16), (10, 15), (11, 14), (12, 13)]
        if i == 18:
            return [(2, 7), (3, 6), (4, 5), (10, 17), (11, 16), (12, 15), (13, 14)]
        before = [(2 * (i - j) - i % 2, j) for j in range(19, i)]
        return [(i - 11, i - 9), *before, (0, i), *((i - j + 19, j) for j in range(i + 1, 28))]

    def central(self, vector):
        x, mul = self.unpack(vector, 28), self.small.mul
        p = iter(self.draw(b"Q", 0, 167))
        y = [
            x[i] ^ total(mul(next(p), mul(x[a], x[b])) for a, b in self.pairs(i))
            for i in range(8, 28)
        ]
        return number(bytes(y))


class BigField(Scheme):
    def __init__(self, seed, bits, variables, equations, powers):
        self.big = big = PolynomialField(sum(1 << power for power in powers))
        super().__init__(seed, bits, variables, equations, big.bits // bits)
        self.embed = default_map(self.small, big)
        self.phi = LinearMap.of(
            lambda bit: total(
                big.mul(self.embed(c), 1 << i)
                for i, c in enumerate(self.unpack(bit, big.bits // bits))
                if c
            ),
            big.bits,
            big.bits,
        )


class Pflash(BigField):
    def __init__(self, seed, n, m, alpha, powers):
        super().__init__(seed, 4, n, m, powers)
        self.exponent = 16**alpha + 1

    def central(self, vector):
        return self.phi.inverse()(self.big.pow(self.phi(vector), self.exponent))

    def with_constant(self, w):
        return [1, *self.unpack(w, self.variables)[1:]]

    def accepts(self, message, signature):
        return signature[0] % 16 == 0 and super().accepts(message, signature)


class Gui(BigField):
    def __init__(self, seed, bits, linear, quadratic, rounds):
        super().__init__(seed, bits, 256 // bits, 224 // bits, [240, 8, 5, 3, 0])
        self.linear, self.quadratic, self.rounds = linear, quadratic, rounds

    def central(self, vector):
        big, data = self.big, self.draw(b"Q", 0, 30 * 256)
        coefficients = (number(data[i : i + 30]) for i in range(0, len(data), 30))
        x = self.phi(vector % 2**240)
        v = [*map(self.embed, self.unpack(vector >> 240, 16 // self.bits)), 1]
        *lower, degree = sorted(self.linear + self.quadratic)
        y = big.pow(x, degree)
        for e in lower:
            factors = v if e in self.linear else [1]
            y ^= big.mul(total(big.mul(next(coefficients), f) for f in factors), big.pow(x, e))
        for pair in itertools.combinations_with_replacement(v, 2):
            y ^= big.mul(next(coefficients), big.mul(*pair))
        return self.phi.inverse()(y)

    def accepts(self, message, signature):
        digests = [hashlib.sha256(message).digest()]
        while len(digests) < self.rounds:
            digests.append(hashlib.sha256(digests[-1]).digest())
        state = number(signature[:28])
        for index, digest in enumerate(reversed(digests)):
            extra = number(signature[28 + 4 * index : 32 + 4 * index])
            state = self.composition(state | extra << 224) ^ number(digest[:28])
        return state == 0


MODELS = {
    "tts-256-20-28": Tts,
    "pflash-16-62-40": lambda seed: Pflash(seed, 62, 40, 22, [248, 15, 14, 10, 0]),
    "pflash-16-96-64": lambda seed: Pflash(seed, 96, 64, 32, [384, 8, 7, 6, 4, 3, 2, 1, 0]),
    "pflash-16-192-128": lambda seed: Pflash(seed, 192, 128, 64, [768, 19, 17, 4, 0]),
    "gui-2-240": lambda seed: Gui(seed, 1, [1, 2, 4, 8], [3, 5, 6, 9], 3),
    "gui-4-120": lambda seed: Gui(seed, 2, [1, 4, 16], [2, 5, 8, 17], 2),
}
