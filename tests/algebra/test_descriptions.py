"""The text from which a reader of a generated header decodes an element."""

from random import Random

from hypothesis import given

from algebra.samples import AES, CANRIGHT, RAIDQ, fields, polynomial, random_basis
from gfgen.algebra.basis import BasisField, normal_basis_field
from gfgen.algebra.cantor import cantor_field
from gfgen.algebra.extension import find_extension


def text(field):
    return " ".join(line.strip() for line in field.describe())


@given(fields(40))
def test_lines_fit_in_a_c_comment(field):
    for line in field.describe():
        assert 0 < len(line) < 90
        assert line.isascii() and line.isprintable()
        assert "*/" not in line and "/*" not in line


def test_an_extension_names_its_base():
    assert RAIDQ.describe() == [
        "GF(2^16) = GF(2^8)[X] / (X^2 + 0x08*X + 1); bits [8i, 8i+8) hold the coefficient of X^i.",
        "GF(2^8) = GF(2)[x] / (x^8 + x^4 + x^3 + x^2 + 1); bit i is the coefficient of x^i.",
    ]


def test_a_basis_is_given_by_its_rule_or_in_full():
    assert "numerically smaller root of v^2 + v = v_(i-1)" in text(cantor_field(AES))
    assert "v_0 = 0x20 and v_i = v_(i-1)^2" in text(normal_basis_field(AES, 0x20))
    assert "0x60, 0xde, 0x29, 0x68, 0x8c, 0x6e, 0x78, 0x64. One is 0xff." in text(CANRIGHT)
    *first, last = cantor_field(AES).basis
    assert "Cantor" not in text(BasisField(AES, (*first, last ^ 1)))


def test_a_one_that_is_not_0x01_is_spelled_out():
    described = text(find_extension(CANRIGHT, 3))
    assert "(X^3 + X + 0xff)" in described
    assert "left out is the base's one, 0xff" in described


def test_numbers_wider_than_a_line_keep_every_digit():
    basis = random_basis(Random(1), 409)
    lines = BasisField(polynomial(409, 87, 0), basis).describe()
    assert max(map(len, lines)) < 90
    assert ",".join(map(hex, basis)) in "".join(lines).replace(" ", "")
