"""Linear maps over GF(2), on vectors held in ints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import getitem, xor

from gfgen.errors import FieldError


def set_bits(value: int) -> list[int]:
    """The positions of the ones, lowest first."""
    return [i for i, digit in enumerate(reversed(f"{value:b}")) if digit == "1"]


def span(vectors: Iterable[int]) -> list[int]:
    """Every sum of the vectors: entry k sums those that the bits of k pick."""
    sums = [0]
    for vector in vectors:
        sums += [total ^ vector for total in sums]
    return sums


def gfni_matrix(images: Sequence[int]) -> int:
    """The gf2p8affine operand that sends bit i of a byte to images[i], and other bits to 0."""
    if len(images) > 8 or any(not 0 <= image <= 0xFF for image in images):
        raise ValueError("a GFNI matrix holds at most 8 images of 8 bits")
    # Byte 7 - r of the operand is the row that gives bit r of the result.
    return sum(
        1 << (8 * (7 - row) + column)
        for column, image in enumerate(images)
        for row in set_bits(image)
    )


class Echelon:
    """Gaussian elimination on up to `capacity` vectors, which arrive one at a time.

    A *combination* is an int whose bit i picks the i-th vector added. Each row keeps, in its
    low `capacity` bits, the combination that it is the sum of.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._count = 0
        self._rows: dict[int, int] = {}  # by bit length

    def add(self, vector: int) -> int:
        """Return 0 if the vector is independent, else a combination with it that sums to zero."""
        rows = self._rows
        row = vector << self._capacity | 1 << self._count
        self._count += 1
        while pivot := rows.get(row.bit_length()):
            row ^= pivot
        if row >> self._capacity == 0:
            return row
        rows[row.bit_length()] = row
        return 0

    def solver(self, bits: int) -> LinearMap:
        """The map from each `bits`-bit vector in the span to a combination that sums to it."""
        combinations: list[int] = []
        tables: list[list[int]] = []  # spans of the finished groups of eight combinations
        for position in range(bits):
            row = self._rows.get(self._capacity + position + 1, 0)
            vector, combination = row >> self._capacity, row & ((1 << self._capacity) - 1)
            vector_bytes = vector.to_bytes(len(tables) + 1, "little")
            combination = reduce(xor, map(getitem, tables, vector_bytes), combination)
            for lower in range(8 * len(tables), position):
                if vector >> lower & 1:
                    combination ^= combinations[lower]
            combinations.append(combination)
            if position % 8 == 7:
                tables.append(span(combinations[-8:]))
        return LinearMap(tuple(combinations), self._capacity)


@dataclass(frozen=True)
class LinearMap:
    """The map that sends bit i to images[i], a vector of `target_bits` bits."""

    images: tuple[int, ...]
    target_bits: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "images", tuple(self.images))
        if any(image >> self.target_bits for image in self.images):
            raise ValueError(f"an image does not fit in {self.target_bits} bits")

    @staticmethod
    def identity(bits: int) -> LinearMap:
        return LinearMap(tuple(1 << i for i in range(bits)), bits)

    @staticmethod
    def of(function: Callable[[int], int], source_bits: int, target_bits: int) -> LinearMap:
        """The matrix of a function that is linear."""
        return LinearMap(tuple(function(1 << i) for i in range(source_bits)), target_bits)

    @property
    def source_bits(self) -> int:
        return len(self.images)

    @property
    def is_identity(self) -> bool:
        return self == LinearMap.identity(self.target_bits)

    def __call__(self, vector: int) -> int:
        tables = self._byte_tables
        return reduce(xor, map(getitem, tables, vector.to_bytes(len(tables), "little")), 0)

    def then(self, other: LinearMap) -> LinearMap:
        """This map followed by `other`."""
        if self.target_bits != other.source_bits:
            raise ValueError(f"a map to {self.target_bits} bits meets one from {other.source_bits}")
        return LinearMap(tuple(map(other, self.images)), other.target_bits)

    def orbit(self, start: int, count: int) -> list[int]:
        """The first `count` of start, m(start), m(m(start)), ..."""
        vectors = [start]
        while len(vectors) < count:
            vectors.append(self(vectors[-1]))
        return vectors[:count]

    def kernel(self) -> list[int]:
        """A basis of the vectors sent to zero, in increasing order, with distinct top bits."""
        return list(self._eliminated[1])

    def rank(self) -> int:
        return self.source_bits - len(self.kernel())

    def section(self) -> LinearMap:
        """A map that sends each vector in the image of this one to one of its preimages."""
        return self._section

    def left_inverse(self) -> LinearMap:
        """A map that undoes this one, which must be injective."""
        if self.kernel():
            raise FieldError(f"a map of rank {self.rank()} on {self.source_bits} bits is singular")
        return self._section

    def inverse(self) -> LinearMap:
        if self.source_bits != self.target_bits:
            raise FieldError(
                f"a map from {self.source_bits} to {self.target_bits} bits has no inverse"
            )
        return self.left_inverse()

    @cached_property
    def _byte_tables(self) -> list[list[int]]:
        return [span(self.images[i : i + 8]) for i in range(0, self.source_bits, 8)]

    @cached_property
    def _eliminated(self) -> tuple[Echelon, list[int]]:
        echelon = Echelon(self.source_bits)
        return echelon, [relation for relation in map(echelon.add, self.images) if relation]

    @cached_property
    def _section(self) -> LinearMap:
        return self._eliminated[0].solver(self.target_bits)
