"""Arithmetic on single elements, which always runs in a polynomial basis."""

from __future__ import annotations

from dataclasses import dataclass

from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.plan.backends import Variant
from gfgen.plan.layout import word_count
from gfgen.plan.polynomial_basis import PolynomialBasis, polynomial_basis, unreduced_product
from gfgen.plan.reduction import Reduction, cheapest_reduction
from gfgen.plan.routine import Routine, with_callees


@dataclass(frozen=True)
class ScalarPlan:
    variant: Variant
    basis: PolynomialBasis
    reduction: Reduction

    @property
    def routines(self) -> list[Routine]:
        return with_callees([unreduced_product(self.basis.field.bits), self.reduction.routine])


def plan_scalars(field: BinaryField, variant: Variant) -> ScalarPlan:
    basis = polynomial_basis(field)
    return ScalarPlan(variant, basis, cheapest_reduction(basis.field.modulus, variant))


def matrix_bits(bits: int) -> int:
    """The images that `v_apply_matrix` reads for a vector of `bits` bits."""
    return 8 if bits <= 8 else 16 if bits <= 16 else bits + -bits % 32


def matrix_rows(linear: LinearMap) -> list[list[int]]:
    """A square matrix as `v_apply_matrix` takes it: for each word, that word of every image."""
    bits = linear.source_bits
    images = [*linear.images, *[0] * (matrix_bits(bits) - bits)]
    return [[x >> 64 * word & 2**64 - 1 for x in images] for word in range(word_count(bits))]


def trace_mask(field: BinaryField) -> int:
    """The bits of an element whose sum is its trace."""
    return sum(field.trace(1 << bit) << bit for bit in range(field.bits))


def root_of_x(basis: PolynomialBasis) -> int:
    """The square root of x in the polynomial basis. In GF(2) nothing has a term in x."""
    return basis.field.sqrt(2) if basis.field.bits > 1 else 0
