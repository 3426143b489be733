"""`gen calc`."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gfgen.algebra.polynomial import PolynomialField
from gfgen.errors import GfgenError
from gfgen.explore.calculator import evaluate


@pytest.mark.parametrize(
    ("field", "expression", "result"),
    [
        # The examples of FIPS 197.
        ("gf2_8_aes", "0x57 + 0x83", "0xd4"),
        ("gf2_8_aes", "0x57 * 0x83", "0xc1"),
        ("gf2_8_aes", "(x^6 + x^4 + x^2 + x + 1) * (X**7 + X + 1)", "0xc1"),
        ("gf2_8_aes", "inv(0x53)", "0xca"),
        ("gf2_8_aes", "0x53^-1", "0xca"),
        ("gf2_8_aes", "0x53 ^ (2^8 - 2)", "0xca"),
        ("gf2_8_aes", "0xc1 / 0x83 / 0x57", "0x01"),
        ("gf2_8_aes", "-1 + 2 * 3 - 0b1000", "0x0f"),
        ("gf2_8_aes", "2^2^3", "0x1b"),
        ("gf2_8_aes", "3^(255/3) * 3^(2*85)", "0x01"),
        ("gf2_8_aes", "0^0", "0x01"),
        ("gf2_8_aes", "sqrt(4) + sqr(0x10)", "0x19"),
        ("gf2_8_aes", "frobenius(x, 3) + frobenius(4, -1)", "0x19"),
        ("gf2_8_aes", "trace(0x20)", "0x01"),
        ("gf2_8_canright", "one", "0xff"),
        ("gf2_16_raidq", "X^2", "0x0801"),
        ("gf2_16_binius", "0x48a8 * 0xf8a4", "0x3656"),
        ("gf31", "3 * -20 + 1/2", "18"),
        ("gf2_128", "x^128", "0x" + "87".rjust(32, "0")),
    ],
)
def test_values(gen, field, expression, result):
    assert gen("calc", field, expression)[:2] == (0, f"{result}\n")


def test_the_words_are_one_expression(gen):
    assert gen("calc", "gf2_8_aes", "0x57", "+", "-0x83").out == "0xd4\n"


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("", "found the end"),
        ("1 +", "found the end"),
        ("(1", "')'"),
        ("1 2", "expected an operator"),
        ("2x", "whole number"),
        ("1.5", "expected an operator"),
        ("256", "not in the 8-bit field"),
        ("010", "ambiguous"),
        ("ff", "0xff"),
        ("1/0", "division by zero"),
        ("inv(0)", "division by zero"),
        ("0^-1", "division by zero"),
        ("2^x", "an exponent is an integer"),
        ("2^(1/2)", "not exact"),
        ("2^2^-1", "negative power"),
        ("2^9^9^9", "4096 bits"),
        ("2^0x1" + "0" * 1024, "4096 bits"),
        ("frobenius(2, " + "9" * 1300 + ")", "4096 bits"),
        ("log(2)", "unknown function"),
        ("inv(1, 2)", "one argument"),
        ("frobenius(1)", "frobenius(a, k)"),
        ("(" * 999, "64 levels"),
        ("-" * 999 + "1", "64 levels"),
        ("1+" * 3000, "4096 characters"),
        ("1 + \x1b[2J", "\\x1b"),
        ("open('made', 'w')", "expected a number"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_refusals(gen, expression, cause):
    status, out, err = gen("calc", "gf2_8_aes", expression)
    assert (status, out) == (2, "")
    assert cause in err and "\x1b" not in err
    assert list(Path().iterdir()) == []


def test_an_error_points_at_its_place(gen):
    assert gen("calc", "gf2_8_aes", "1 + 2/(3-3)").err.endswith("  1 + 2/(3-3)\n       ^\n")


PIECES = [*"+-*/^(),", "**", " ", "0", "1", "2", "99", "0x", "x", "one", "inv", "frobenius", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_an_element_or_an_error(text):
    try:
        assert 0 <= evaluate(PolynomialField(0x11B), text) < 256
    except GfgenError as error:
        assert str(error).endswith("^")
