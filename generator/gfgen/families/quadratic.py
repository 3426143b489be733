"""Evaluation of systems of quadratic forms, on the matrix family's combinations of rows."""

from __future__ import annotations

from itertools import combinations_with_replacement, islice

from gfgen.algebra.field import BinaryField
from gfgen.families.base import Family, Part
from gfgen.plan.answers import digest, random_elements
from gfgen.spec.model import FieldSpec

_SEED = 2
_VARIABLES = 6
_FORMS = 9


def _known_value(field: BinaryField) -> int:
    random = random_elements(field.bits, _SEED)
    pairs = combinations_with_replacement(range(_VARIABLES), 2)
    entries = {pair: list(islice(random, _FORMS)) for pair in pairs}
    x = list(islice(random, _VARIABLES))
    values = [0] * _FORMS
    for (i, j), entry in entries.items():
        monomial = field.mul(x[i], x[j])
        values = [y ^ field.mul(monomial, c) for y, c in zip(values, entry, strict=True)]
    return digest(values, field.bits)


class Quadratic(Family):
    name = "quadratic"
    needs = ("matrix",)

    def part(self, spec: FieldSpec, options: object) -> Part:
        del options
        context = {
            "seed": _SEED,
            "known_variables": _VARIABLES,
            "known_forms": _FORMS,
            "known_digest": _known_value(spec.field),
        }
        return Part("quadratic", context)
