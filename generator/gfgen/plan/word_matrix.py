"""A linear map on one element at a time, in the form that `v_apply_matrix` takes."""

from __future__ import annotations

from dataclasses import dataclass

from gfgen.algebra.linear import LinearMap
from gfgen.plan.layout import element_size, word_count


def word_size(bits: int) -> int:
    """The bytes of each word that an element uses."""
    return min(element_size(bits), 8)


@dataclass(frozen=True)
class WordMatrix:
    linear: LinearMap

    @property
    def inputs(self) -> int:
        return word_count(self.linear.source_bits)

    @property
    def outputs(self) -> int:
        return word_count(self.linear.target_bits)

    @property
    def size(self) -> int:
        return word_size(max(self.linear.source_bits, self.linear.target_bits))

    @property
    def words(self) -> list[int]:
        """The diagonals, as lib/gfgen/vector/bit_matrix.h defines them."""
        images = [image.to_bytes(8 * self.outputs, "little") for image in self.linear.images]
        images += [bytes(8 * self.outputs)] * (-len(images) % 64)

        def diagonal(output: int, distance: int, first_bit: int) -> int:
            entries = (images[first_bit + 8 * b][8 * output + (b ^ distance)] for b in range(8))
            return int.from_bytes(bytes(entries), "little")

        return [
            diagonal(output, distance, 64 * word + bit)
            for output in range(self.outputs)
            for word in range(self.inputs)
            for distance in range(self.size)
            for bit in range(8)
        ]
