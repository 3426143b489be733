"""Routines that take a polynomial to its values at points of a byte field, and back.

This is section 4.2.2 of "Implementing 128-Bit Secure MPKC Signatures". A product's 2d - 1
coefficients are fixed by its values on a subspace of 2^k >= d points and on a smaller coset.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from gfgen.algebra.cantor import cantor_basis
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import span
from gfgen.plan.expression import Item, Span
from gfgen.plan.routine import Routine

LEAST_DEGREE = 5  # below this, Karatsuba takes no more products


def _power_of_two_from(least: int) -> int:
    return 1 << (least - 1).bit_length()


def _conversion_passes(levels: int, unit: int = 1) -> list[tuple[int, int]]:
    """From the monomial to the novel basis, for 2^levels units: each (half a block, distance)."""
    if levels <= 1:
        return []
    t = _power_of_two_from(levels) // 2
    expansion = [(unit << j, (unit << j) - (unit << j - t)) for j in reversed(range(t, levels))]
    return expansion + _conversion_passes(levels - t, unit << t) + _conversion_passes(t, unit)


@contextmanager
def blocks(
    routine: Routine, count: int, stride: int, length: int, unroll: int | None, step: int = 1
) -> Iterator[Callable[[int], Item]]:
    """Loops over `count` blocks and `length` planes of each. Gives a plane by where it starts."""
    (x,) = routine.arrays
    loops = [(count, stride, None)] * (count > 1) + [(length, step, unroll)] * (
        length > 1 or count == 1
    )
    with ExitStack() as stack:
        for loop in loops:
            stack.enter_context(routine.loop(loop[0], loop[2], stores=loop is loops[-1]))
        yield lambda index: x.at(index, *(loop[1] for loop in loops))


class Transform(ABC):
    """For polynomials of `degree` coefficients, each of `width` vectors.

    A subclass multiplies those by the twiddle factors: that of block j, in any layer, is point 2j.
    """

    prefix = ""  # of its routines' names
    linkage = "GFGEN_INLINE"

    def __init__(self, field: BinaryField, degree: int, width: int) -> None:
        self.field, self.degree, self.width = field, degree, width
        self.space = _power_of_two_from(degree)
        self.coset = _power_of_two_from(2 * degree - 1 - self.space)
        self.points = self.space + self.coset
        self.twiddles = span(cantor_basis(field))[: self.points + 1 : 2]
        self._fold: Routine | None = None

    @abstractmethod
    def add_butterflies(self, routine: Routine, half: int, numbers: range, backwards: bool) -> None:
        """p += twiddle * q, then q += p, or the reverse, in the last blocks of the routine's array.

        They have these numbers, and p and q have `half` vectors each.
        """

    @abstractmethod
    def add_half_butterfly(self, routine: Routine, half: int, number: int) -> None:
        """Only p += twiddle * q, at the start of the array."""

    def evaluate(self, routine: Routine, values: Span) -> None:
        """Emit the values, in place of coefficients that zeros pad to the subspace's length."""
        low, high = self._halves(values)
        coefficients = low.part(0, self.degree * self.width)
        routine.call(self._conversion(self.degree, backwards=False), coefficients)
        routine.add_spans(high, [self._on_coset(routine, low)])
        self._transform_halves(routine, low, high, backwards=False)

    def interpolate(self, routine: Routine, values: Span) -> Span:
        """Emit the coefficients of a product in place of its values, and return those."""
        low, high = self._halves(values)
        self._transform_halves(routine, low, high, backwards=True)
        routine.note("On the coset, the upper coefficients had the lower ones added to them.")
        routine.add_spans(high, [high, self._on_coset(routine, low)])
        count = 2 * self.degree - 1
        whole = values.part(0, count * self.width)
        routine.call(self._conversion(count, backwards=True), whole)
        return whole

    def _halves(self, values: Span) -> tuple[Span, Span]:
        cut = self.space * self.width
        return values.part(0, cut), values.part(cut, self.coset * self.width)

    def _transform_halves(self, routine: Routine, low: Span, high: Span, backwards: bool) -> None:
        routine.call(self._butterflies(0, backwards), low)
        if self.coset > 1:  # a constant is its own value
            routine.call(self._butterflies(self.space, backwards), high)

    def _in_place(self, name: str, summary: str, count: int) -> Routine:
        routine = Routine(self.prefix + name, summary, x=count * self.width).in_place()
        routine.linkage = self.linkage
        return routine

    def _conversion(self, coefficients: int, backwards: bool) -> Routine:
        """Each pass adds the upper half of each block to the vectors some distance below."""
        words = (
            ("from", "the novel basis to powers of X")
            if backwards
            else ("to", "powers of X to the novel basis")
        )
        routine = self._in_place(f"{words[0]}_novel_basis", f"From {words[1]}.", coefficients)
        length = coefficients * self.width
        passes = _conversion_passes((coefficients - 1).bit_length(), self.width)
        for half, distance in reversed(passes) if backwards else passes:
            whole, rest = divmod(length, 2 * half)
            for start, count, size in ((half, whole, half), (length - rest + half, 1, rest - half)):
                if count and size > 0:
                    first, step = (start, 1) if backwards else (start + size - 1, -1)
                    with blocks(routine, count, 2 * half, size, 4, step) as at:
                        routine.assign_sum(at(first - distance), [at(first - distance), at(first)])
        return routine

    def _butterflies(self, first: int, backwards: bool) -> Routine:
        where, length = ("coset", self.coset) if first else ("subspace", self.space)
        verb, way = ("interpolate", "From") if backwards else ("evaluate", "To")
        routine = self._in_place(f"{verb}_on_{where}", f"{way} the values on the {where}.", length)
        sizes = [2 << layer for layer in range(length.bit_length() - 1)]
        for size in sizes if backwards else reversed(sizes):
            half, numbers = size // 2 * self.width, range(first // size, (first + length) // size)
            if first == 0:  # where the twiddle factor is zero
                with blocks(routine, 1, 0, half, 32) as at:
                    routine.assign_sum(at(half), [at(half), at(0)])
                numbers = numbers[1:]
            if numbers:
                self.add_butterflies(routine, half, numbers, backwards)
        return routine

    def _on_coset(self, routine: Routine, x: Span) -> Span:
        """Emit the polynomial, as short as the coset, that has the same values there as x."""
        if self.coset == self.space:
            return x
        if self._fold is None:
            summary = "Half butterflies, which leave the values on the coset as they are."
            self._fold = self._in_place("fold_onto_coset", summary, self.space)
            half = self.space // 2
            while half >= self.coset:
                self.add_half_butterfly(self._fold, half * self.width, self.space // (2 * half))
                half //= 2
        folded = routine.declare("folded", x.length)
        routine.add_spans(folded, [x])
        routine.call(self._fold, folded)
        return folded.part(0, self.coset * self.width)
