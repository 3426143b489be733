"""The `fft` family: the additive FFT in the novel basis, and products of polynomials."""

from __future__ import annotations

from collections.abc import Mapping

from gfgen.algebra.cantor import cantor_basis
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import span
from gfgen.errors import GfgenError
from gfgen.families.base import Family, Part, Source
from gfgen.plan.answers import digest
from gfgen.plan.planner import VariantPlan
from gfgen.spec.model import FieldSpec

_MOST_LEVELS = 48  # no address space holds more elements
_INDEX_BITS = 64
_SHORT_ROUTINE = 24  # operations, in a scaling that leaves registers for two layers at once


def _padded(basis: tuple[int, ...], length: int) -> list[int]:
    """The first vectors of the basis, with zeros for those that a small field lacks."""
    return [*basis, *[0] * length][:length]


def _chunk_levels(bits: int) -> int:
    """Chunks of about 8 KiB, which hold at least two of the longest spans."""
    return {128: 9}.get(bits, 10 if bits <= 64 else 8)


def _scales_in_registers(plan: VariantPlan) -> bool:
    product = plan.product
    short = sum(product.scale.counts.values()) <= _SHORT_ROUTINE
    return plan.maps is None and product.layout.vectors == 1 and short


class _FftPart(Part):
    def __init__(self, field: BinaryField) -> None:
        basis = cantor_basis(field)[:_INDEX_BITS]
        chunk_levels = _chunk_levels(field.bits)
        context = {
            "max_levels": min(field.bits, _MOST_LEVELS),
            "chunk_levels": chunk_levels,
            "digit_points": [span(_padded(basis[i:], 4)) for i in range(0, len(basis), 4)],
            "even_points": span(_padded(basis[1:], chunk_levels - 1)),
            "basis_digest": digest(basis, field.bits),
        }
        super().__init__("fft", context)

    def kernels(self, plan: VariantPlan) -> list[Source]:
        two_at_once = _scales_in_registers(plan)
        suffix = "_by_two" if two_at_once else ""
        context = {**self.context, "two_at_once": two_at_once}
        loops = (
            Source(f"src/fft_{stem}{suffix}.h", f"fft/{stem}.h.j2", context)
            for stem in ("butterflies", "kernels")
        )
        return [self.source("routines"), *loops]


class Fft(Family):
    name = "fft"

    def configure(self, field: BinaryField, options: Mapping[str, object]) -> object:
        if field.bits.bit_count() != 1:
            raise GfgenError(
                f"the fft family needs a field whose degree is a power of two, not {field.bits}: "
                "only those have a Cantor basis"
            )
        return super().configure(field, options)

    def part(self, spec: FieldSpec, options: object) -> Part:
        del options
        return _FftPart(spec.field)
