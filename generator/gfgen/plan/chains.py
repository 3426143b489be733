"""Addition chains for fixed powers, in which a run of squarings may be one matrix product.

This follows section 4.2.3 of "Implementing 128-Bit Secure MPKC Signatures". The exponent starts as
a row of ones. The commonest pair of neighbours gets a name, and so is computed once, again and
again; Horner's rule joins what is left. The cheapest point at which to stop wins.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap, set_bits
from gfgen.plan.layout import word_count
from gfgen.plan.word_matrix import WordMatrix

_NEIGHBOURS = 4  # how far along the row the second of a pair may stand

_Row = list[tuple[int, int]]  # (position, slot), from the top: the product of slot^(2^position)
_Pair = tuple[int, int, int]  # upper slot, distance, lower slot


@dataclass(frozen=True)
class Step:
    """slots[target] = slots[source]^(2^shift), times slots[factor] unless that is None."""

    target: int
    source: int
    shift: int
    factor: int | None
    by_matrix: bool


@dataclass(frozen=True)
class Chain:
    """Slot 0 starts as the base, and the last step's target ends as its power."""

    steps: tuple[Step, ...]

    @property
    def slots(self) -> int:
        return 1 + max(step.target for step in self.steps)

    @property
    def products(self) -> int:
        return sum(step.factor is not None for step in self.steps)

    @property
    def squarings(self) -> int:
        return sum(step.shift for step in self.steps if not step.by_matrix)

    @property
    def matrix_shifts(self) -> list[int]:
        return [step.shift for step in self.steps if step.by_matrix]


@dataclass(frozen=True)
class _Cycles:
    """About what the steps cost on one element, with AVX2 and carry-less multiplication."""

    bits: int

    @property
    def product(self) -> float:
        return 15 + 5 * float(word_count(self.bits) ** 1.6)

    @property
    def squaring(self) -> float:
        return 10 + 5 * word_count(self.bits)

    @property
    def matrix(self) -> float:
        return 30 + 12 * word_count(self.bits) ** 2

    def by_matrix(self, shift: int) -> bool:
        """Whether a matrix is so much quicker that it is worth its table."""
        return shift * self.squaring > 1.5 * self.matrix

    def of(self, chain: Chain) -> float:
        frobenius = chain.squarings * self.squaring + len(chain.matrix_shifts) * self.matrix
        return chain.products * self.product + frobenius


def _occurrences(row: _Row) -> dict[_Pair, list[tuple[int, int]]]:
    """For each pair, the indices in the row of its occurrences that do not overlap."""
    found: dict[_Pair, list[tuple[int, int]]] = defaultdict(list)
    used: set[tuple[_Pair, int]] = set()
    for upper, (position, slot) in enumerate(row):
        for lower in range(upper + 1, min(upper + 1 + _NEIGHBOURS, len(row))):
            pair = slot, position - row[lower][0], row[lower][1]
            if (pair, upper) not in used:
                found[pair].append((upper, lower))
                used.add((pair, lower))
    return found


def _name_commonest(row: _Row, slot: int) -> tuple[_Row, _Pair] | None:
    """The row with its commonest pair replaced by a new slot, unless no pair comes twice."""
    found = _occurrences(row)
    pair = max(found, key=lambda pair: (len(found[pair]), -pair[1]), default=None)
    if pair is None or len(found[pair]) < 2:
        return None
    uppers, lowers = (set(indices) for indices in zip(*found[pair], strict=True))
    kept = ((index, entry) for index, entry in enumerate(row) if index not in uppers)
    return [(at, slot if index in lowers else old) for index, (at, old) in kept], pair


def _horner(row: _Row, target: int, cycles: _Cycles) -> list[Step]:
    position, source = row[0]
    lower: list[tuple[int, int | None]] = [*row[1:]]
    if row[-1][0] > 0 or not lower:
        lower.append((0, None))
    steps = []
    for next_position, factor in lower:
        shift = position - next_position
        steps.append(Step(target, source, shift, factor, cycles.by_matrix(shift)))
        position, source = next_position, target
    return steps


def plan_chain(bits: int, exponent: int) -> Chain:
    """A chain for a positive exponent, in a field of `bits` bits."""
    cycles = _Cycles(bits)
    reduced = (exponent - 1) % (2**bits - 1) + 1
    row = [(position, 0) for position in reversed(set_bits(reduced))]
    named: list[Step] = []
    chains = [Chain(tuple(_horner(row, 1, cycles)))]
    while (shorter := _name_commonest(row, len(named) + 1)) is not None:
        row, pair = shorter
        named.append(Step(len(named) + 1, *pair, by_matrix=cycles.by_matrix(pair[1])))
        chains.append(Chain((*named, *_horner(row, len(named) + 1, cycles))))
    return min(chains, key=cycles.of)


def inversion_chain(bits: int) -> Chain:
    """a^(2^bits - 2); in GF(2), a itself, so that 0 stays 0."""
    return plan_chain(bits, max(2**bits - 2, 1))


def _frobenius_map(field: BinaryField, shift: int) -> LinearMap:
    """a -> a^(2^shift) in a polynomial field, which sends x^i to the i-th power of x's image."""
    image = field.frobenius(2, shift)
    return LinearMap(tuple(field.times(image).orbit(field.one, field.bits)), field.bits)


@dataclass(frozen=True)
class Chains:
    """Named chains in one polynomial field, with the matrices that they share."""

    field: BinaryField
    chains: Mapping[str, Chain]

    @property
    def matrices(self) -> dict[int, WordMatrix]:
        shifts = {shift for chain in self.chains.values() for shift in chain.matrix_shifts}
        return {shift: WordMatrix(_frobenius_map(self.field, shift)) for shift in sorted(shifts)}
