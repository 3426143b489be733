"""Parses a polynomial as people write it. The text is matched, never evaluated."""

import re
from dataclasses import dataclass

from gfgen.messages import quoted, shortened
from gfgen.spec.limits import MAX_BITS
from gfgen.spec.numbers import NUMBER
from gfgen.spec.tree import Scalar, SpecError

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_PLAIN_SIGNS = str.maketrans("−–⊕·⋅×∗ˆ", "--+****^")
_TERM = re.compile(
    rf"""
    (?P<coefficient>{NUMBER})?
    (?:
        (?(coefficient)\ ?\*?\ ?)
        (?P<letter>[^\W\d_])
        (?:\ ?(?:\^|\*\*)\ ?(?P<exponent>[0-9]+|\{{[0-9]+\}}|\([0-9]+\)))?
    )?
    """,
    re.VERBOSE,
)
_FORM = "Write a sum of terms such as `x^8 + x^4 + x^3 + x + 1` or `X^2 + 0x08*X + 1`."


@dataclass(frozen=True)
class Term:
    """One term. Its coefficient is left as text, for the caller's field to read."""

    exponent: int
    coefficient: Scalar | None
    negated: bool


def parse_terms(node: Scalar, *, ignore_case: bool = False) -> list[Term]:
    """The terms of a polynomial in one letter, highest first, no two with the same power."""
    text = " ".join(node.text.split()).translate(_PLAIN_SIGNS)
    text = _SUPERSCRIPTS.sub(lambda run: "^" + run[0].translate(_PLAIN_DIGITS), text)
    pieces = re.split("([+-])", text, maxsplit=MAX_BITS + 1)
    terms: dict[int, Term] = {}
    letters: list[str] = []
    for sign, piece in zip(["+", *pieces[1::2]], pieces[::2], strict=True):
        match = _match_term(node, piece.strip())
        if letter := match["letter"]:
            letters.append(letter.lower() if ignore_case else letter)
            _check_same_letter(node, letters[0], letters[-1])
        exponent = _exponent(node, match)
        if exponent in terms:
            cause = f"the modulus has a repeated term of degree {exponent}."
            raise SpecError(node.place, cause, "Write each power once.")
        coefficient = Scalar(node.place, match["coefficient"]) if match["coefficient"] else None
        terms[exponent] = Term(exponent, coefficient, negated=sign == "-")
    return [terms[exponent] for exponent in sorted(terms, reverse=True)]


def _match_term(node: Scalar, piece: str) -> re.Match[str]:
    if not piece:
        raise SpecError(node.place, f"a term is missing in the modulus {node.describe()}.", _FORM)
    match = _TERM.fullmatch(piece)
    if match is None:
        within = "" if piece == node.text.strip() else f"the term {quoted(piece)} of "
        raise SpecError(node.place, f"cannot read {within}the modulus {node.describe()}.", _FORM)
    return match


def _check_same_letter(node: Scalar, first: str, other: str) -> None:
    if first != other:
        raise SpecError(
            node.place,
            f"the modulus uses two letters, {quoted(first)} and {quoted(other)}.",
            "Use one letter, and write coefficients as numbers.",
        )


def _exponent(node: Scalar, match: re.Match[str]) -> int:
    if match["exponent"] is None:
        return 1 if match["letter"] else 0
    digits = match["exponent"].strip("{}()").lstrip("0") or "0"
    if len(digits) > len(str(MAX_BITS)) or int(digits) > MAX_BITS:
        cause = f"the exponent {shortened(digits)} is past the limit of {MAX_BITS} bits."
        raise SpecError(node.place, cause)
    return int(digits)
