"""Multiplication by a run-time constant, as a linear map made from that constant."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.plan.backends import Variant
from gfgen.plan.byte_maps import BlockMatrix, byte_count, side_by_side
from gfgen.plan.layout import Layout, element_size
from gfgen.plan.plane_maps import dense_counts
from gfgen.plan.word_matrix import WordMatrix

MAPS_UP_TO_BITS = 128  # the maps of a constant then take 8 KiB of stack
_HALVED_UP_TO_BITS = 256  # and then 10 KiB
_ROWS_UP_TO_BITS = 32  # above this, a table for each bit of the constant outgrows the cache
_LEAF_BITS = 16  # to halve this width too, the sums would cost what the fourth map does


@dataclass(frozen=True)
class Halving:
    """Scaling in a quadratic extension as three scalings in its base, by Karatsuba's method.

    One product goes into both halves of the result, and the others into one each. That takes a
    modulus X^2 + sX + n in which s or n is one.
    """

    field: ExtensionField

    @staticmethod
    def of(field: BinaryField) -> Halving | None:
        if not isinstance(field, ExtensionField) or field.degree != 2 or field.base.bits % 8:
            return None
        return Halving(field) if field.base.one in field.modulus[:2] else None

    @property
    def planes(self) -> int:
        return self.field.bits // 8

    @property
    def base_maps(self) -> int:
        """The byte maps that each of the three scalings takes."""
        below = Halving.of(self.field.base) if self.field.base.bits > _LEAF_BITS else None
        return 3 * below.base_maps if below else (self.planes // 2) ** 2

    @property
    def inputs(self) -> tuple[str, str, str]:
        """What the shared product scales, then those of the result's low and high half."""
        s_is_one = self.field.modulus[1] == self.field.base.one
        return ("low", "high", "sum") if s_is_one else ("sum", "low", "high")

    def constants(self, c: int) -> list[int]:
        """What the three inputs are scaled by, for a product with c."""
        base, (n, s, _) = self.field.base, self.field.modulus
        high, low = divmod(c, 2**base.bits)
        if s == base.one:
            return [low, base.mul(n, high), low ^ high]
        return [high, low ^ high, low ^ high ^ base.mul(s, high)]


@dataclass(frozen=True)
class MapScaling:
    """Scales an array of elements of `field`, or of anything made of them, by byte maps."""

    field: BinaryField

    @property
    def layout(self) -> Layout:
        return Layout.planes(element_size(self.field.bits))

    @property
    def planes(self) -> int:
        return byte_count(self.field.bits)

    @cached_property
    def halvings(self) -> list[Halving]:
        """The steps from a wide field down to one of two bytes, if its chain has them."""
        steps: list[Halving] = []
        field = self.field
        while field.bits > _LEAF_BITS and (step := Halving.of(field)):
            steps.append(step)
            field = step.field.base
        return steps if field.bits == _LEAF_BITS and self.field.bits > _ROWS_UP_TO_BITS else []

    @cached_property
    def leaf(self) -> MapScaling:
        """The scaling that is left after all halvings."""
        return MapScaling(self.halvings[-1].field.base) if self.halvings else self

    @property
    def leaves(self) -> int:
        return int(3 ** len(self.halvings))

    @cached_property
    def to_leaves(self) -> WordMatrix:
        """From a constant to the array of the leaves' constants."""

        def constants(c: int) -> int:
            found = [c]
            for halving in self.halvings:
                found = [part for whole in found for part in halving.constants(whole)]
            return sum(constant << _LEAF_BITS * index for index, constant in enumerate(found))

        return WordMatrix(LinearMap.of(constants, self.field.bits, _LEAF_BITS * self.leaves))

    @property
    def to_columns(self) -> BlockMatrix:
        """From a constant to the columns of its maps: `rows`, for many constants at once."""
        images = (sum(word << 64 * index for index, word in enumerate(row)) for row in self.rows)
        linear = LinearMap(tuple(images), 64 * self.planes**2)
        return BlockMatrix.of(linear, "from a constant to its maps")

    @property
    def fits_the_stack(self) -> bool:
        return self.field.bits <= (_HALVED_UP_TO_BITS if self.halvings else MAPS_UP_TO_BITS)

    @property
    def made_from_rows(self) -> bool:
        return self.field.bits <= _ROWS_UP_TO_BITS

    @property
    def made_by_multiplying(self) -> bool:
        """Whether the maps come from products with each basis element."""
        return not (self.made_from_rows or self.halvings)

    @cached_property
    def rows(self) -> list[list[int]]:
        """For each bit of the constant, its share of the columns of every block.

        Where several elements fit a byte, each is scaled, so that packed arrays are served too.
        """
        bits = self.field.bits
        copies = 8 // bits if 8 % bits == 0 else 1
        maps = (side_by_side([self.field.times(1 << bit)] * copies) for bit in range(bits))
        return [[block.word for block in BlockMatrix.of(linear, "").blocks] for linear in maps]

    @property
    def counts(self) -> Counter[str]:
        counts = dense_counts(self.leaf.planes, self.leaf.planes)
        for halving in reversed(self.halvings):
            counts = counts + counts + counts + Counter(v_xor=3 * halving.planes // 2)
        return self.layout.counts + counts + self.layout.counts

    def cost(self, variant: Variant) -> float:
        """Per vector of elements."""
        return variant.cost(self.counts) / self.layout.vectors
