"""`kind: polynomial`, and every spelling of its modulus."""

import re

from gfgen.algebra import gf2x
from gfgen.algebra.field import BinaryField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.messages import listed, nearest, shortened
from gfgen.spec import numbers
from gfgen.spec.keys import Entries
from gfgen.spec.kinds.kind import FieldOf, Kind
from gfgen.spec.limits import MAX_BITS
from gfgen.spec.terms import parse_terms
from gfgen.spec.tree import Items, Node, Scalar, SpecError, located

_USUAL_WIDTHS = (8, 16, 32, 64, 128, 256, 512, 1024)
_DIGITS_AND_SPACES = re.compile(r"[01][01 ]+")
_BARE_HEX = re.compile(r"[0-9][0-9a-fA-F]*[hH]?")
_BARE_LIST = re.compile(r"\(?([0-9]+(?:(?:, ?| )[0-9]+)+)\)?")


def _build(entries: Entries, _field_of: FieldOf) -> BinaryField:
    node = entries.require(
        "modulus", "There is no default: add one, or `modulus: smallest` with `bits`."
    )
    bits_node = entries.get("bits")
    bits = None if bits_node is None else numbers.bit_count(bits_node)
    if isinstance(node, Scalar) and node.text.strip().lower() == "smallest":
        if bits is None:
            raise SpecError(node.place, "`modulus: smallest` needs `bits`.", "Add `bits: N`.")
        return PolynomialField(gf2x.smallest_irreducible(bits))
    written = _read_modulus(node)
    _check_degree(node, written, bits)
    modulus = written if bits is None else written | 1 << bits
    if not gf2x.is_irreducible(modulus):
        raise _reducible(node, written, modulus, bits)
    with located(node.place):
        return PolynomialField(modulus)


def _read_modulus(node: Node) -> int:
    if isinstance(node, Items):
        return _from_exponents(node)
    if not isinstance(node, Scalar):
        raise SpecError(
            node.place,
            f"the modulus must be a number, a list of exponents or a polynomial, "
            f"but is {node.describe()}.",
        )
    text = node.text.strip()
    if numbers.is_number(node) or _DIGITS_AND_SPACES.fullmatch(text) or _BARE_HEX.fullmatch(text):
        return numbers.bit_pattern(node, "the modulus")
    if text.startswith("[") and text.endswith("]"):  # a list of exponents, in quotes
        exponents = text[1:-1].split(",", maxsplit=MAX_BITS + 1)
        return _from_exponents(Items(node.place, tuple(Scalar(node.place, e) for e in exponents)))
    _refuse_near_misses(node, text)
    return _from_terms(node)


def _refuse_near_misses(node: Scalar, text: str) -> None:
    cause = f"cannot read the modulus {node.describe()}."
    if bare := _BARE_LIST.fullmatch(text):
        exponents = shortened(", ".join(bare[1].replace(",", " ").split()))
        raise SpecError(node.place, cause, f"If these are exponents, write [{exponents}].")
    if nearest(text, ["smallest"]):
        raise SpecError(node.place, cause, "Did you mean `smallest`?")


def _from_exponents(node: Items) -> int:
    exponents = [numbers.integer(item, "an exponent") for item in node.items]
    modulus = 0
    for item, exponent in zip(node.items, exponents, strict=True):
        if exponent > MAX_BITS:
            cause = f"the exponent {item.describe()} is past the limit of {MAX_BITS} bits."
            raise SpecError(item.place, cause)
        if modulus >> exponent & 1:
            repair = "List each power once, as in [8, 4, 3, 1, 0]."
            if set(exponents) <= {0, 1}:
                digits = shortened("".join(map(str, exponents)))
                repair = f"If these are coefficients, highest first, write 0b{digits}."
            raise SpecError(item.place, f"the modulus repeats the exponent {exponent}.", repair)
        modulus |= 1 << exponent
    return modulus


def _from_terms(node: Scalar) -> int:
    modulus = 0
    for term in parse_terms(node, ignore_case=True):
        written = term.coefficient
        coefficient = 1 if written is None else numbers.integer(written, "the coefficient")
        if written is not None and coefficient > 1:
            raise SpecError(
                node.place,
                f"the coefficient {written.describe()} is not in GF(2): it must be 0 or 1.",
                "For coefficients in a larger field, use `kind: extension` with a `base`.",
            )
        modulus |= coefficient << term.exponent
    return modulus


def _check_degree(node: Node, written: int, bits: int | None) -> None:
    degree = written.bit_length() - 1
    if degree > MAX_BITS:
        cause = f"the modulus has degree {degree}, past the limit of {MAX_BITS} bits."
        raise SpecError(node.place, cause)
    if bits is None and degree < 1:
        raise SpecError(
            node.place,
            f"the modulus is the constant {written}, but its degree must be at least 1.",
            "If its top term was left implicit, add `bits`.",
        )
    if bits is not None and degree > bits:
        raise SpecError(
            node.place,
            f"`bits: {bits}` contradicts the modulus {_show(written)}, which has degree {degree}.",
            f"Write `bits: {degree}`, or leave `bits` out.",
        )


def _reducible(node: Node, written: int, modulus: int, bits: int | None) -> SpecError:
    factor = gf2x.smallest_factor(modulus)
    factor_text = gf2x.to_text(factor) if factor.bit_count() <= 16 else hex(factor)
    cause = f"modulus {_show(modulus)} is reducible: {factor_text} divides it."
    repair = _implicit_term_repair(written) if bits is None else _wrong_bits_repair(written, bits)
    degree = modulus.bit_length() - 1
    fallback = f"`modulus: smallest` with `bits: {degree}` gives an irreducible one."
    return SpecError(node.place, cause, *(repair or [fallback]))


def _wrong_bits_repair(written: int, bits: int) -> list[str]:
    degree = written.bit_length() - 1
    if degree < 2 or not gf2x.is_irreducible(written):
        return []
    return [
        f"`bits: {bits}` added the x^{bits} term, and contradicts the modulus as written, "
        f"which is irreducible of degree {degree}.",
        f"Write `bits: {degree}`, or leave `bits` out.",
    ]


def _implicit_term_repair(written: int) -> list[str]:
    """Names the usual widths at which a top term would make the modulus irreducible."""
    widths = [
        width
        for width in _USUAL_WIDTHS
        if written >> width == 0 and gf2x.is_irreducible(written | 1 << width)
    ]
    if not widths:
        return ["If its top term was left implicit, add `bits`."] if _lacks_a_term(written) else []
    first, *others = widths
    whole = f"write {written | 1 << first:#x} or " if first <= 128 else ""
    lines = [f"If the x^{first} term was left implicit, {whole}add `bits: {first}`."]
    if others:
        lines.append(
            f"It is also irreducible with {listed((f'`bits: {w}`' for w in others), 'or')}."
        )
    return lines


def _lacks_a_term(polynomial: int) -> bool:
    """An irreducible polynomial has a constant term and an odd number of terms."""
    return polynomial & 1 == 1 and polynomial.bit_count() % 2 == 0


def _show(polynomial: int) -> str:
    text = shortened(gf2x.to_text(polynomial), limit=100)
    return f"{polynomial:#x} = {text}" if polynomial.bit_length() <= 65 else text


KIND = Kind("polynomial", _build, required=(("modulus",),), optional=("bits",))
