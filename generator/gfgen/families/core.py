"""The functions that every field has."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gfgen.algebra.field import BinaryField
from gfgen.families.base import Part, Source
from gfgen.plan.answers import EXPONENT, FROBENIUS_POWER, digest, sample_inputs
from gfgen.plan.chains import Chains, inversion_chain
from gfgen.plan.inversion import plan_inversion
from gfgen.plan.planner import VariantPlan
from gfgen.plan.polynomial_basis import polynomial_basis
from gfgen.plan.routine import with_callees
from gfgen.plan.scalars import root_of_x, trace_mask
from gfgen.plan.scaling import MapScaling
from gfgen.plan.word_matrix import word_size
from gfgen.spec.model import FieldSpec


class _Core(Part):
    def __init__(self, field: BinaryField) -> None:
        basis = polynomial_basis(field)
        inversion = inversion_chain(field.bits)
        context = {
            "inversion": Chains(basis.field, {"inversion": inversion}),
            "word_size": word_size(field.bits),
            "basis_changes": basis.matrices,
            "root_of_x": root_of_x(basis),
            "trace_mask": trace_mask(field),
            "maps": MapScaling(field),
            "exponent": EXPONENT,
            "frobenius_power": FROBENIUS_POWER,
            "partners": _partners(field),
            "digests": _digests(field),
        }
        super().__init__("core", context)
        self.chain_slots = inversion.slots
        self._field = field

    def kernels(self, plan: VariantPlan) -> list[Source]:
        sources = [self.source("products"), self._inversion(plan), self.source("kernels")]
        if plan.slices is not None:
            routines = with_callees([plan.slices.multiply])
            sources.insert(0, self.source("bit_slices", slices=plan.slices, routines=routines))
        return sources

    def public(self) -> list[Source]:
        return [self.source("public_scalars"), self.source("public")]

    def _inversion(self, plan: VariantPlan) -> Source:
        inversion = plan_inversion(self._field, plan.variant)
        if inversion is None:
            return self.source("inverse_by_tree")
        path = f"src/core_inverse_by_{inversion.key}.h"
        return Source(path, "core/inverse_by_routine.h.j2", {"routine": inversion.routine})


def _partners(field: BinaryField) -> int:
    """How many basis elements the self-test multiplies each one by: all, while that is quick."""
    return field.bits if field.bits <= 128 else 4096 // field.bits


def _table(field: BinaryField) -> Iterator[int]:
    """Every product in a field of up to 8 bits; products of basis elements in a larger one."""
    if field.bits <= 8:
        elements = range(2**field.bits)
        return (field.mul(a, b) for a in elements for b in elements)
    partners = _partners(field)
    pairs = (
        (i, (i * partners + j) % field.bits) for i in range(field.bits) for j in range(partners)
    )
    return (field.mul(1 << i, 1 << j) for i, j in pairs)


def _digests(field: BinaryField) -> dict[str, int]:
    functions: dict[str, Callable[[int, int], int]] = {
        "add": lambda a, b: a ^ b,
        "mul": field.mul,
        "div": lambda a, b: field.mul(a, field.inv(b)),
        "inv": lambda a, _: field.inv(a),
        "sqr": lambda a, _: field.sqr(a),
        "sqrt": lambda a, _: field.sqrt(a),
        "pow": lambda a, _: field.pow(a, EXPONENT % 2**64),
        "pow_words": lambda a, _: field.pow(a, EXPONENT),
        "frobenius": lambda a, _: field.frobenius(a, FROBENIUS_POWER),
        "trace": lambda a, _: field.one * field.trace(a),
    }
    pairs = sample_inputs(field).pairs
    results = {name: [function(*pair) for pair in pairs] for name, function in functions.items()}
    return {
        name: digest(values, field.bits)
        for name, values in {**results, "table": list(_table(field))}.items()
    }


def part(spec: FieldSpec) -> Part:
    return _Core(spec.field)
