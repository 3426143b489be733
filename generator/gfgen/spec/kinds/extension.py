"""`kind: extension`."""

from gfgen.algebra.any_field import AnyField
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.odd.extension import OddExtension
from gfgen.algebra.odd.field import OddField
from gfgen.spec import numbers
from gfgen.spec.keys import Entries
from gfgen.spec.kinds.kind import FieldOf, Kind
from gfgen.spec.limits import MAX_BITS
from gfgen.spec.terms import Term, parse_terms
from gfgen.spec.tree import Node, Scalar, SpecError, located

_FORM = "Write it as a polynomial over the base, such as `modulus: X^2 + 0x08*X + 1`."


def _build(entries: Entries, field_of: FieldOf) -> AnyField:
    base_node = entries.require("base", "Add the field to extend, such as `base: gf2_8_aes`.")
    node = entries.require("modulus", _FORM)
    base = field_of(base_node)
    terms = _read_terms(node)
    with located(node.place):
        if isinstance(base, OddField):
            return OddExtension(base, _odd_modulus(terms, base))
        return ExtensionField(base, _binary_modulus(node, terms, base))


def _read_terms(node: Node) -> list[Term]:
    if not isinstance(node, Scalar) or numbers.is_number(node):
        raise SpecError(node.place, f"an extension's modulus cannot be {node.describe()}.", _FORM)
    terms = parse_terms(node)
    if terms[0].exponent == 0:
        raise SpecError(node.place, "the modulus is a constant.", _FORM)
    return terms


def _odd_modulus(terms: list[Term], base: OddField) -> tuple[int, ...]:
    coefficients = [0] * (terms[0].exponent + 1)
    for term in terms:
        written = term.coefficient
        value = 1 if written is None else numbers.element(written, base, "the coefficient")
        coefficients[term.exponent] = base.neg(value) if term.negated else value
    return tuple(coefficients)


def _binary_modulus(node: Node, terms: list[Term], base: BinaryField) -> tuple[int, ...]:
    degree = terms[0].exponent
    if degree * base.bits > MAX_BITS:
        raise SpecError(
            node.place,
            f"degree {degree} over a base of {base.bits} bits gives {degree * base.bits} bits, "
            f"past the limit of {MAX_BITS} bits.",
        )
    coefficients = [0] * (degree + 1)
    for term in terms:
        coefficients[term.exponent] = (
            base.one
            if term.coefficient is None
            else numbers.element(term.coefficient, base, "the coefficient")
        )
    if coefficients[degree] != base.one:
        raise SpecError(
            node.place,
            f"the modulus is not monic: its top coefficient is {coefficients[degree]:#x}, "
            f"and the base's one is {base.one:#x}.",
            "Divide by that coefficient. One that is left out is the base's one.",
        )
    return tuple(coefficients)


KIND = Kind("extension", _build, required=(("base",), ("modulus",)))
