"""Evaluation of systems of quadratic forms, on the matrix family's combinations of rows."""

from __future__ import annotations

from itertools import combinations_with_replacement, islice

from gfgen.algebra.field import BinaryField, Field
from gfgen.families.base import Family, OddPart, Part, Source
from gfgen.plan.answers import digest_in, random_in
from gfgen.plan.planner import VariantPlan
from gfgen.spec.model import FieldSpec, OddSpec

_SEED = 2
_VARIABLES = 6
_FORMS = 9
_FEW_SCALARS_BITS = 4


def _known_value(field: Field) -> int:
    random = random_in(field, _SEED)
    pairs = combinations_with_replacement(range(_VARIABLES), 2)
    entries = {pair: list(islice(random, _FORMS)) for pair in pairs}
    x = list(islice(random, _VARIABLES))
    values = [0] * _FORMS
    for (i, j), entry in entries.items():
        monomial = field.mul(x[i], x[j])
        values = [field.add(y, field.mul(monomial, c)) for y, c in zip(values, entry, strict=True)]
    return digest_in(field, values)


def _selftest_values(field: Field) -> dict[str, object]:
    return {
        "seed": _SEED,
        "known_variables": _VARIABLES,
        "known_forms": _FORMS,
        "known_digest": _known_value(field),
    }


class _QuadraticPart(Part):
    def __init__(self, field: BinaryField) -> None:
        super().__init__("quadratic", _selftest_values(field))
        self._has_few_scalars = field.bits <= _FEW_SCALARS_BITS

    def kernels(self, plan: VariantPlan) -> list[Source]:
        # With GFNI a product costs no more than a sum, so sharing one gains nothing.
        shares_products = self._has_few_scalars and not plan.variant.has("GFNI")
        return [*([self.source("alike_rows")] if shares_products else []), self.source("kernels")]


class Quadratic(Family):
    name = "quadratic"
    needs = ("matrix",)
    serves_odd_fields = True

    def part(self, spec: FieldSpec, options: object) -> Part:
        del options
        return _QuadraticPart(spec.field)

    def odd_part(self, spec: OddSpec, options: object) -> OddPart:
        del options
        return OddPart("quadratic", _selftest_values(spec.field))
