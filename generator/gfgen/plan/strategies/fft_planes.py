"""Products in an extension of a byte field by additive FFT, on byte planes.

This is section 4.2.2 of "Implementing 128-Bit Secure MPKC Signatures". The product's 2d - 1
coefficients are fixed by its values on a subspace of 2^k >= d points and on a smaller coset.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache

from gfgen.algebra.cantor import cantor_basis
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.isomorphism import default_map
from gfgen.algebra.linear import span
from gfgen.plan.backends import Variant
from gfgen.plan.byte_maps import BlockMatrix, side_by_side
from gfgen.plan.expression import Span
from gfgen.plan.extension_reduction import reduce_by_modulus
from gfgen.plan.layout import Layout, element_size
from gfgen.plan.plane_maps import map_planes
from gfgen.plan.product import Product
from gfgen.plan.routine import Routine
from gfgen.plan.strategies.byte_fields import ByteField, byte_fields
from gfgen.plan.strategies.planes import scale_planes

_LEAST_DEGREE = 5  # below this, Karatsuba takes no more products


def offers(field: BinaryField, _variant: Variant) -> Iterator[Product]:
    if isinstance(field, ExtensionField) and field.base.bits == 8 and field.degree >= _LEAST_DEGREE:
        for byte_field in byte_fields(field.base):
            if (plan := _product(field, byte_field)) is not None:
                yield plan


def _power_of_two_from(least: int) -> int:
    return 1 << (least - 1).bit_length()


def _conversion_passes(levels: int, unit: int = 1) -> list[tuple[int, int]]:
    """From the monomial to the novel basis, for 2^levels units: each (half a block, distance)."""
    if levels <= 1:
        return []
    t = _power_of_two_from(levels) // 2
    expansion = [(unit << j, (unit << j) - (unit << j - t)) for j in reversed(range(t, levels))]
    return expansion + _conversion_passes(levels - t, unit << t) + _conversion_passes(t, unit)


class _Transform:
    """Emits the steps of the transform, which templates/arithmetic/fft_planes.h.j2 defines."""

    def __init__(self, field: BinaryField, degree: int) -> None:
        self.space = _power_of_two_from(degree)
        self.coset = _power_of_two_from(2 * degree - 1 - self.space)
        points = span(cantor_basis(field))[: self.space + self.coset + 1 : 2]
        maps = tuple(BlockMatrix.of(field.times(point), "").rows[0][0] for point in points)
        self._twiddles = BlockMatrix((maps,), 8 * len(maps), "twiddle factors")

    def convert(self, routine: Routine, x: Span, backwards: bool) -> None:
        passes = _conversion_passes((x.length - 1).bit_length())
        function = "from_novel_pass" if backwards else "to_novel_pass"
        for half, distance in reversed(passes) if backwards else passes:
            steps = sum(index & half != 0 for index in range(x.length))
            counts = {"v_xor": steps, "store": steps}
            routine.call_library(function, x, x.length, half, distance, counts=counts)

    def butterflies(self, routine: Routine, x: Span, first: int, backwards: bool) -> None:
        halves = [1 << layer for layer in range(x.length.bit_length() - 1)]
        for half in halves if backwards else reversed(halves):
            pairs = x.length // 2
            maps = pairs - (half if first == 0 else 0)
            counts = Counter(v_map=maps, v_map_input=maps, v_xor=maps + pairs, store=maps + pairs)
            arguments = x, x.length, half, first // (2 * half), self._twiddles, int(backwards)
            routine.call_library("butterfly_layer", *arguments, counts=+counts)

    def fold(self, routine: Routine, x: Span) -> Span:
        """Emit the polynomial, as short as the coset, that has the same values there as x."""
        folded = routine.declare("folded", self.space)
        routine.add_spans(folded, [x])
        half = self.space // 2
        while half >= self.coset:
            counts = dict.fromkeys(("v_map", "v_map_input", "v_xor", "store"), half)
            block = self.space // (2 * half)
            routine.call_library("fold_layer", folded, half, block, self._twiddles, counts=counts)
            half //= 2
        return folded.part(0, self.coset)

    def on_coset(self, routine: Routine, x: Span) -> Span:
        return x if self.coset == self.space else self.fold(routine, x)


@cache
def _product(field: ExtensionField, byte_field: ByteField) -> Product | None:
    degree = field.degree
    transform = _Transform(byte_field.field, degree)
    space, coset = transform.space, transform.coset
    enter = default_map(field.base, byte_field.field)
    layout = Layout.planes(element_size(field.bits))
    facts = {"byte_field": byte_field.key, "space": space, "coset": coset}
    plan = Product(
        "fft_planes", f"{byte_field.key}_fft", layout, space + coset, space + coset, facts
    )

    routine = plan.enter
    values, batch = routine.arrays
    low, high = values.part(0, space), values.part(space, coset)
    blocks = BlockMatrix.of(side_by_side([enter] * degree), "into the planes' basis")
    map_planes(routine, low, blocks, batch)
    transform.convert(routine, low.part(0, degree), backwards=False)
    routine.add_spans(high, [transform.on_coset(routine, low)])
    transform.butterflies(routine, low, 0, backwards=False)
    transform.butterflies(routine, high, space, backwards=False)

    product, a, b = (array.each(1) for array in plan.multiply.arrays)
    byte_field.multiply(plan.multiply, product, a, b, times=space + coset)

    routine = plan.leave
    batch, product = routine.arrays
    whole = routine.declare("whole", space + coset)
    low, high = whole.part(0, space), whole.part(space, coset)
    routine.add_spans(whole, [product])
    transform.butterflies(routine, low, 0, backwards=True)
    transform.butterflies(routine, high, space, backwards=True)
    routine.note("On the coset, the upper coefficients had the lower ones added to them.")
    routine.add_spans(high, [high, transform.on_coset(routine, low)])
    whole = whole.part(0, 2 * degree - 1)
    transform.convert(routine, whole, backwards=True)
    reduced = routine.declare("reduced", degree)
    if not reduce_by_modulus(routine, reduced, whole, field, scale_planes(field.base, enter)):
        return None
    back = BlockMatrix.of(side_by_side([enter.inverse()] * degree), "out of the planes' basis")
    map_planes(routine, batch, back, reduced)
    return plan.scale_as_product()
