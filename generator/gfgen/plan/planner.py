"""Picks the cheapest strategies for a field on each variant of each back end."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from gfgen import progress
from gfgen.algebra.field import BinaryField
from gfgen.plan.backends import VARIANTS, Variant
from gfgen.plan.bit_slices import BitSlices, bit_slices
from gfgen.plan.layout import element_size
from gfgen.plan.product import Product
from gfgen.plan.scalars import ScalarPlan, plan_scalars
from gfgen.plan.scaling import MapScaling
from gfgen.plan.strategies import (
    byte_polynomials,
    carryless,
    fft_planes,
    lanes,
    logarithms,
    nibbles,
    planes,
    residues,
    word_chains,
)

STRATEGIES = (
    logarithms,
    planes,
    nibbles,
    byte_polynomials,
    fft_planes,
    residues,
    lanes,
    carryless,
    word_chains,
)


@dataclass(frozen=True)
class VariantPlan:
    variant: Variant
    product: Product
    maps: MapScaling | None  # None where a constant is multiplied by the product's strategy
    slices: BitSlices | None  # None where long arrays too are multiplied by that strategy


@dataclass(frozen=True)
class Row:
    """A line of the list of back ends: what a CPU with the variant's features runs."""

    variant: Variant
    vectors: VariantPlan
    scalars: ScalarPlan


@dataclass(frozen=True)
class FieldPlan:
    field: BinaryField
    rows: tuple[Row, ...]  # best first

    @property
    def vectors(self) -> list[VariantPlan]:
        """Each compilation of the vector kernels."""
        return list(dict.fromkeys(row.vectors for row in self.rows))

    @property
    def scalars(self) -> list[ScalarPlan]:
        return list(dict.fromkeys(row.scalars for row in self.rows))

    @property
    def variants(self) -> list[Variant]:
        return [*(row.variant for row in self.rows), *(plan.variant for plan in self.scalars)]

    @property
    def longest_batch(self) -> int:
        return max(plan.product.layout.length(plan.variant.vector_bytes) for plan in self.vectors)

    def longest_round(self, backend: str) -> int:
        """The most elements that one round of a loop takes: slices, planes, or four vectors."""
        plans = [row.vectors for row in self.rows if row.variant.backend == backend]
        width = plans[0].variant.vector_bytes
        if any(plan.slices for plan in plans):
            return 8 * width
        return max(width, 4 * width // element_size(self.field.bits))


def plan_variant(field: BinaryField, variant: Variant, prefer: str | None = None) -> VariantPlan:
    progress.report(f"planning the {variant.backend} back end")
    offers = [offer for strategy in STRATEGIES for offer in strategy.offers(field, variant)]
    product = min(offers, key=lambda offer: (offer.strategy != prefer, offer.cost(variant)))
    maps = MapScaling(field)
    # Packed arrays rely on maps, which are the fastest for one byte anyway.
    by_maps = field.bits <= 8 or (
        maps.fits_the_stack and maps.cost(variant) < product.scale_cost(variant)
    )
    slices = bit_slices(field)
    by_slices = slices is not None and (
        prefer == "bit_slices" or (prefer is None and slices.cost(variant) < product.cost(variant))
    )
    return VariantPlan(variant, product, maps if by_maps else None, slices if by_slices else None)


def plan_field(
    field: BinaryField,
    backends: Collection[str],
    carryless_kernels: bool = False,
    prefer: str | None = None,
) -> FieldPlan:
    """Plan the named back ends, and the portable one.

    A back end's optional features are all carry-less products, so a variant that has no use for
    those shares the kernels of the plainest one, unless `carryless_kernels` says that a kernel
    family will use them. `prefer` names a strategy to take wherever it is offered, whatever it
    costs, so that tests and benchmarks can reach it.
    """
    plainest: dict[str, VariantPlan] = {}
    rows: list[Row] = []
    for variant in reversed(VARIANTS):
        if variant.backend not in {*backends, "portable"}:
            continue
        vectors = plan_variant(field, variant, prefer)
        shared = plainest.setdefault(variant.backend, vectors)
        if not (carryless_kernels or vectors.product.is_carryless):
            vectors = shared
        scalar = plan_scalars(field, variant)
        if not rows or (rows[-1].vectors, rows[-1].scalars) != (vectors, scalar):
            rows.append(Row(variant, vectors, scalar))
    return FieldPlan(field, tuple(reversed(rows)))


def plan_only(field: BinaryField, variant: Variant) -> FieldPlan:
    """Plan one variant, with nothing to fall back on."""
    row = Row(variant, plan_variant(field, variant), plan_scalars(field, variant))
    return FieldPlan(field, (row,))
