"""Multiplication by a run-time constant, as a linear map made from that constant."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from gfgen.algebra.field import BinaryField
from gfgen.plan.backends import Variant
from gfgen.plan.byte_maps import BlockMatrix, byte_count, side_by_side
from gfgen.plan.layout import Layout, element_size
from gfgen.plan.plane_maps import dense_counts

MAPS_UP_TO_BITS = 128  # the maps of a constant then take 8 KiB of stack
_ROWS_UP_TO_BITS = 32  # above this, a table for each bit of the constant outgrows the cache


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

    @property
    def made_by_multiplying(self) -> bool:
        """Whether the maps come from products with each basis element, and not from `rows`."""
        return self.field.bits > _ROWS_UP_TO_BITS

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
        return self.layout.counts + dense_counts(self.planes, self.planes) + self.layout.counts

    def cost(self, variant: Variant) -> float:
        """Per vector of elements."""
        return variant.cost(self.counts) / self.layout.vectors
