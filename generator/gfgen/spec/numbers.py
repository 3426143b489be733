"""Integers, taken from a scalar's own text."""

import re

from gfgen.algebra.field import Field
from gfgen.messages import shortened
from gfgen.spec.limits import MAX_BITS
from gfgen.spec.tree import Node, Scalar, SpecError

NUMBER = r"0[xX](?:_?[0-9a-fA-F])+|0[bB](?:_?[01])+|0[oO](?:_?[0-7])+|[0-9](?:_?[0-9])*"
_NUMBER = re.compile(NUMBER)
_POWER = rf"(?:{NUMBER})(?: *(?:\^|\*\*) *(?:{NUMBER}))?"
SUM_OF_POWERS = rf"{_POWER}(?: *[-+*−·×] *{_POWER})*"
_BARE_HEX = re.compile(r"[$#]?([0-9a-fA-F]+)[hH]?")
# The suffixes of C, Rust and JavaScript; C's macros and casts; and one bit as a shift.
_LITERAL = re.compile(
    rf"(?:U?INT\d+_C ?\(|\(\w+\) ?|\()*(?P<number>{NUMBER})(?:[uUlL]{{1,3}}|_?[ui]\d{{1,3}}|n)?\)?"
    r"(?: ?<< ?(?P<shift>[0-9]{1,4}))?\)*"
)
_VERILOG = re.compile(r"[0-9]+'(?:[hH](?P<x>\w+)|[bB](?P<b>\w+))")
_LONGEST_NUMBER = 4 * MAX_BITS  # characters: the widest modulus in binary, grouped and padded
_WIDEST_NUMBER = 8 * MAX_BITS  # bits: Python refuses to print much wider ones in decimal
_LIMITS = (
    f"A number may have {_LONGEST_NUMBER} digits and {_WIDEST_NUMBER} bits,"
    f" and a field {MAX_BITS} bits."
)
# Decimal 10, 101 and 1100 turn up in real lists of elements; longer ones are someone's bits.
_SHORTEST_AMBIGUOUS_ELEMENT = 5


def is_number(node: Node) -> bool:
    """Whether the value is written as an integer without a sign."""
    return isinstance(node, Scalar) and (
        node.number is not None or _NUMBER.fullmatch(node.text.strip()) is not None
    )


def integer(node: Node, what: str) -> int:
    """A whole number, in decimal or after 0x, 0b or 0o."""
    if not isinstance(node, Scalar) or not is_number(node) or (node.number or 0) < 0:
        cause = f"{what} must be a whole number, 0 or more, but is {node.describe()}."
        raise SpecError(node.place, cause, _repair_for_number(node))
    value = _spelled(node, what) if node.number is None else node.number
    if value.bit_length() > _WIDEST_NUMBER:
        raise SpecError(node.place, f"{what} has {value.bit_length()} bits.", _LIMITS)
    return value


def _spelled(node: Scalar, what: str) -> int:
    text = node.text.strip().replace("_", "")
    if len(text) > _LONGEST_NUMBER:
        raise SpecError(node.place, f"{what} has {len(text)} digits.", _LIMITS)
    if not text.isdigit():
        return int(text, 0)
    digits = text.lstrip("0")
    if digits != text and len(digits) > 1:
        raise SpecError(
            node.place,
            f"{what} {shortened(text)} is ambiguous: it starts with a zero.",
            "Put 0o before the digits if they are octal, as in C, or 0x if they are hexadecimal. "
            "If they are decimal, leave out the zero.",
        )
    return int(text)


def sum_of_powers(node: Node, what: str) -> int:
    """A whole number, which may be written as in `15 * 2^27 + 1`. It is matched, never run."""
    if (
        not isinstance(node, Scalar)
        or is_number(node)
        or not re.search(r"\w *[-+*^−·×<]", node.text)
    ):
        return integer(node, what)
    text = node.text.strip()
    if len(text) > _LONGEST_NUMBER or not re.fullmatch(SUM_OF_POWERS, text):
        cause = f"cannot read {what}, {node.describe()}."
        raise SpecError(node.place, cause, "Write a number, or a sum such as `15 * 2^27 + 1`.")
    too_large = SpecError(node.place, f"{what} is too large: a term has over {MAX_BITS} bits.")
    total = 0
    for sign, factors in re.findall(r"([-−]?)([^-+−]+)", text.replace("**", "^")):
        term = 1
        for factor in re.split("[*·×]", factors):
            base, *exponent = (integer(Scalar(node.place, x), what) for x in factor.split("^"))
            if exponent and (base.bit_length() - 1) * exponent[0] > MAX_BITS:
                raise too_large
            term *= base ** exponent[0] if exponent else base
            if term.bit_length() > MAX_BITS:
                raise too_large
        total += -term if sign else term
    if total < 0:
        raise SpecError(node.place, f"{what} must be 0 or more, but {node.describe()} is negative.")
    return total


def constant(node: Scalar, what: str) -> int | None:
    """An integer as source code has it, such as `0x13U` or `(1 << 4) | 3`. None for other text."""
    text = node.text
    if verilog := _VERILOG.fullmatch(text):
        text = f"0x{verilog['x']}" if verilog["x"] else f"0b{verilog['b']}"
    value = 0
    for part in text.replace("'", "_").split("|"):
        match = _LITERAL.fullmatch(part.strip())
        if match is None:
            return None
        number = Scalar(node.place, match["number"])
        value |= integer(number, what) << int(match["shift"] or 0)
    return value


def element(node: Node, field: Field, what: str) -> int:
    """An element of the field."""
    if field.characteristic != 2:
        return _odd_element(node, field, what)
    digits = _ones_and_zeros(node)
    is_padded = digits.startswith("0") and len(digits.lstrip("0")) > 1
    if is_padded or len(digits) >= _SHORTEST_AMBIGUOUS_ELEMENT:
        raise _ambiguous(node, what, digits)
    value = integer(node, what)
    if value >> field.bits:
        largest = shortened(hex((1 << field.bits) - 1))
        raise SpecError(
            node.place,
            f"{what} {node.describe()} is not in the {field.bits}-bit field, "
            f"whose elements are 0 to {largest}.",
            f"If it is binary, write 0b{digits}." if digits else "",
        )
    return value


def _odd_element(node: Node, field: Field, what: str) -> int:
    value = integer(node, what)
    if value >= field.order:
        cause = (
            f"{what} {node.describe()} is not in {field.label}, "
            f"whose elements are 0 to {shortened(str(field.order - 1))}."
        )
        repair = f"Modulo {field.order} it is {value % field.order}."
        raise SpecError(node.place, cause, repair if field.dimension == 1 else "")
    return value


def bit_count(node: Node) -> int:
    """The value of a `bits` key."""
    bits = integer(node, "`bits`")
    if not 1 <= bits <= MAX_BITS:
        cause = (
            f"`bits` is {node.describe()}, outside the limits: a field has 1 to {MAX_BITS} bits."
        )
        raise SpecError(node.place, cause)
    return bits


def _ones_and_zeros(node: Node) -> str:
    if not isinstance(node, Scalar) or node.number is not None:
        return ""
    digits = node.text.strip().replace("_", "").replace(" ", "")
    return "" if digits.strip("01") else digits


def _ambiguous(node: Node, what: str, digits: str) -> SpecError:
    shown = shortened(digits)
    whole = digits if shown == digits else " before the digits"
    repair = f"Write 0b{whole} for binary, highest bit first, or 0x{whole} for hexadecimal."
    if len(digits) < 20 and not digits.startswith("0"):
        repair += f" Decimal {digits} is {int(digits):#x}."
    cause = f"{what} {shown} is ambiguous: ones and zeros could be binary or decimal."
    return SpecError(node.place, cause, repair)


def _repair_for_number(node: Node) -> str:
    bare = _BARE_HEX.fullmatch(node.text.strip()) if isinstance(node, Scalar) else None
    if bare is None:
        return ""
    whole = bare[1] if shortened(bare[1]) == bare[1] else " before the digits"
    return f"If it is hexadecimal, write 0x{whole}."
