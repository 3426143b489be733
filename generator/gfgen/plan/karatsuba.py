"""Products of polynomials by Karatsuba's method, over any coefficients that add by XOR."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from gfgen.plan.expression import Span
from gfgen.plan.routine import Routine


def add_shifted(routine: Routine, out: Span, terms: Sequence[tuple[int, Span]]) -> None:
    """Set `out` to the sum of the spans, each laid at its offset and cut off at the end."""
    edges = {edge for offset, span in terms for edge in (offset, offset + span.length)}
    for start, end in pairwise(sorted({0, out.length} | {e for e in edges if e < out.length})):
        present = [
            span.part(start - offset, end - start)
            for offset, span in terms
            if offset <= start < offset + span.length
        ]
        routine.add_spans(out.part(start, end - start), present)


@dataclass
class Coefficients:
    """What the polynomials are made of."""

    name: str  # a plural, such as "words"
    width: int  # vectors in one coefficient
    product_width: int  # vectors in the product of two
    multiply: Callable[[Routine, Span, Span, Span], None]  # emits product = a * b
    multiplies_up_to: int = 1  # the coefficients that `multiply` takes at once
    _routines: dict[int, Routine] = field(default_factory=dict)

    def product_length(self, count: int) -> int:
        return (2 * count - 1) * self.product_width

    def multiply_polynomials(self, routine: Routine, out: Span, a: Span, b: Span) -> None:
        """Emit out = a * b, for polynomials of equal length."""
        count = a.length // self.width
        if count <= self.multiplies_up_to:
            self.multiply(routine, out, a, b)
            return
        if count not in self._routines:
            self._routines[count] = self._routine(count)
        routine.call(self._routines[count], out, a, b)

    def product_of_sums(
        self, routine: Routine, name: str, a: Sequence[Span], b: Sequence[Span]
    ) -> Span:
        """Emit the product of the sum of the a's and that of the b's; the first are the longest."""
        operands = []
        for letter, terms in (("a", a), ("b", b)):
            total = terms[0]
            if len(terms) > 1:
                total = routine.declare(f"{name}_{letter}", total.length)
                add_shifted(routine, total, [(0, term) for term in terms])
            operands.append(total)
        out = routine.declare(name, self.product_length(a[0].length // self.width))
        self.multiply_polynomials(routine, out, *operands)
        return out

    def three_products(self, routine: Routine, a: Span, b: Span) -> tuple[Span, Span, Span]:
        """Emit the products of the low halves, of the high halves, and of their sums."""
        cut = -(-a.length // self.width // 2) * self.width
        a_halves, b_halves = ([x.part(0, cut), x.part(cut, x.length - cut)] for x in (a, b))
        low = self.product_of_sums(routine, "low", a_halves[:1], b_halves[:1])
        high = self.product_of_sums(routine, "high", a_halves[1:], b_halves[1:])
        return low, high, self.product_of_sums(routine, "both", a_halves, b_halves)

    def _routine(self, count: int) -> Routine:
        routine = Routine(
            f"multiply_{count}_{self.name}",
            f"product = a * b, for polynomials of {count} coefficients.",
            product=self.product_length(count),
            a=count * self.width,
            b=count * self.width,
        )
        out, a, b = routine.arrays
        terms = self._by_pairs(routine, a, b) if count == 3 else self._by_halves(routine, a, b)
        add_shifted(routine, out, [(power * self.product_width, span) for power, span in terms])
        return routine

    def _by_halves(self, routine: Routine, a: Span, b: Span) -> list[tuple[int, Span]]:
        half = -(-a.length // self.width // 2)
        low, high, both = self.three_products(routine, a, b)
        return [(0, low), (half, both), (half, low), (half, high), (2 * half, high)]

    def _by_pairs(self, routine: Routine, a: Span, b: Span) -> list[tuple[int, Span]]:
        """Six products for three coefficients, where halving takes seven."""
        a_parts, b_parts = a.parts(self.width), b.parts(self.width)
        single = [
            self.product_of_sums(routine, f"p{i}", [a_parts[i]], [b_parts[i]]) for i in range(3)
        ]
        terms = [(2 * i, product) for i, product in enumerate(single)]
        for i, j in combinations(range(3), 2):
            pair = self.product_of_sums(
                routine, f"p{i}{j}", [a_parts[i], a_parts[j]], [b_parts[i], b_parts[j]]
            )
            terms += [(i + j, pair), (i + j, single[i]), (i + j, single[j])]
        return terms
