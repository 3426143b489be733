"""Plans a field of odd characteristic: how long sums may grow, and each back end's method."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from gfgen.algebra.odd import polynomials
from gfgen.algebra.odd.extension import OddExtension, PolynomialBasis
from gfgen.algebra.odd.field import OddField
from gfgen.algebra.odd.prime import PrimeField
from gfgen.plan.backends import VARIANTS, Variant
from gfgen.plan.layout import coefficient_size

_UNIT = 1 << 16  # vectors multiply in units of 16 bits
_LOOKUP_ENTRIES = 32
_VBMI_LOOKUP_ENTRIES = 64


@dataclass(frozen=True)
class PrimePlan:
    """What follows from the size of p, on every back end."""

    p: int

    @property
    def is_wide(self) -> bool:
        """Whether a coefficient takes 16 bits and a sum 32, rather than 8 and 16."""
        return coefficient_size(self.p) == 2

    @property
    def has_spare_bit(self) -> bool:
        """Whether the sum of two coefficients fits the type of one."""
        return 2 * self.p <= (_UNIT if self.is_wide else 256)

    @property
    def largest_sum(self) -> int:
        return (_UNIT**2 if self.is_wide else _UNIT) - 1

    @property
    def largest_folded(self) -> int:
        """A fold takes a sum, or the high half of a wide one, below 2p."""
        return 2 * self.p * (_UNIT if self.is_wide else 1) - 1

    @property
    def safe_products(self) -> int:
        """How many products a folded sum can always take without overflowing."""
        return max(0, (self.largest_sum - self.largest_folded) // (self.p - 1) ** 2)

    @property
    def safe_formula(self) -> str:
        return f"({self.largest_sum} - {self.largest_folded}) / {self.p - 1}^2"

    @property
    def is_lazy(self) -> bool:
        """Kernels add products two at a time, so with less room each is reduced at once."""
        return self.safe_products >= 2

    @property
    def direct_remainders(self) -> bool:
        """Whether 1 / p in 16 bits is exact enough to give the remainder of any product."""
        return (self.p - 1) ** 2 * (self.p - _UNIT % self.p) < _UNIT

    def reciprocal(self, bits: int, round_up: bool = False) -> int:
        """1 / p with that many bits after the point, for Barrett's reduction."""
        return (1 << bits) // self.p + round_up

    @property
    def word_weight(self) -> int:
        """2^32 modulo p."""
        return _UNIT**2 % self.p

    @property
    def inverse_in_units(self) -> int:
        return pow(self.p, -1, _UNIT)

    @property
    def inverses(self) -> list[int]:
        return [pow(a, self.p - 2, self.p) for a in range(self.p)]


@dataclass(frozen=True)
class ExtensionPlan:
    """An extension multiplies as polynomials over the prime field."""

    field: OddExtension

    @property
    def basis(self) -> PolynomialBasis:
        return self.field.polynomial_basis

    @property
    def changes_basis(self) -> bool:
        return not self.basis.into.is_identity

    @property
    def terms(self) -> list[tuple[int, int]]:
        """The top power of the modulus as a sum of lower ones: each power and its coefficient."""
        p = self.field.characteristic
        return [(power, p - c) for power, c in enumerate(self.basis.modulus[:-1]) if c]

    @property
    def is_binomial(self) -> bool:
        return len(self.terms) == 1

    @property
    def modulus_text(self) -> str:
        return polynomials.to_text(PrimeField(self.field.characteristic), self.basis.modulus, "T")

    @cached_property
    def frobenius_moves(self) -> list[tuple[int, int]]:
        """If each coefficient of a^p is a multiple of one of a's: which, and what multiple."""
        rows = self.field.frobenius_map.rows
        entries = [(column, c) for row in rows for column, c in enumerate(row) if c]
        return entries if len(entries) == len(rows) else []


@dataclass(frozen=True)
class OddVariantPlan:
    variant: Variant
    paired: bool  # whether one instruction multiplies two pairs of bytes and adds the products
    lookup: int  # the entries of the tables that scale and invert, or 0 if products do

    @property
    def key(self) -> str:
        """Tells apart the texts of the arithmetic."""
        return ("_paired" if self.paired else "") + (f"_table{self.lookup}" if self.lookup else "")

    @property
    def integer_header(self) -> str:
        return f"gfgen/integer/{'x86' if self.variant.machine == 'X86' else self.variant.isa}.h"


@dataclass(frozen=True)
class OddRow:
    """A line of the list of back ends."""

    variant: Variant
    vectors: OddVariantPlan


@dataclass(frozen=True)
class OddPlan:
    field: OddField
    rows: tuple[OddRow, ...]  # best first

    @property
    def prime(self) -> PrimePlan:
        return PrimePlan(self.field.characteristic)

    @cached_property
    def extension(self) -> ExtensionPlan | None:
        field = self.field
        return (
            ExtensionPlan(field)
            if isinstance(field, OddExtension) and field.dimension > 1
            else None
        )

    @property
    def vectors(self) -> list[OddVariantPlan]:
        """Each compilation of the vector kernels."""
        return list(dict.fromkeys(row.vectors for row in self.rows))

    @property
    def variants(self) -> list[Variant]:
        compiled = (plan.variant for plan in self.vectors)
        return list(dict.fromkeys([*(row.variant for row in self.rows), *compiled]))

    def longest_round(self, backend: str) -> int:
        """The most elements that one round of a loop takes: a tile of planes, or four vectors."""
        width = next(
            row.variant.vector_bytes for row in self.rows if row.variant.backend == backend
        )
        return (2 if self.extension else 4) * width // coefficient_size(self.prime.p)


def _plan_variant(p: int, variant: Variant) -> OddVariantPlan:
    entries = _VBMI_LOOKUP_ENTRIES if variant.has("VBMI") else _LOOKUP_ENTRIES
    looks_up = "v_lookup" in variant.costs and p <= entries
    return OddVariantPlan(variant, variant.machine == "X86" and p < 128, entries if looks_up else 0)


def plan_odd_field(field: OddField, backends: Collection[str]) -> OddPlan:
    """Plan the named back ends, and the portable one.

    GFNI and carry-less products are of no use here. So a back end has only its plainest variant,
    and shares the kernels of the plainest of its instruction set unless its method differs.
    """
    p = field.characteristic
    by_backend = {variant.backend: variant for variant in VARIANTS}
    by_isa = {variant.isa: variant for variant in VARIANTS}
    rows = []
    for backend, variant in by_backend.items():
        if backend in {*backends, "portable"}:
            own, plainest = _plan_variant(p, variant), _plan_variant(p, by_isa[variant.isa])
            rows.append(OddRow(variant, plainest if own.key == plainest.key else own))
    return OddPlan(field, tuple(rows))


def plan_odd_only(field: OddField, variant: Variant) -> OddPlan:
    """Plan one variant, with nothing to fall back on."""
    return OddPlan(field, (OddRow(variant, _plan_variant(field.characteristic, variant)),))
