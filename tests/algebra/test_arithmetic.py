"""The arithmetic of every kind of field, against the schoolbook model and published values."""

import pickle
from functools import reduce
from operator import xor
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algebra import schoolbook
from algebra.samples import AES, CANRIGHT, GCM, RAID, RAIDQ, extension, fields, polynomial, randoms
from gfgen.algebra.basis import BasisField, normal_basis_field
from gfgen.algebra.cantor import cantor_basis, cantor_field, cantor_sequence
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.tower import TOWER_FAMILIES, tower_field


def check_operations(field, random):
    a, b = random.getrandbits(field.bits), random.getrandbits(field.bits)
    one, product = schoolbook.one(field), schoolbook.mul(field, a, b)
    assert field.one == one
    assert field.mul(a, b) == field.times(a)(b) == product
    assert field.sqr(a) == schoolbook.mul(field, a, a)
    assert field.sqrt(schoolbook.mul(field, a, a)) == a
    assert schoolbook.mul(field, a, field.inv(a)) == (one if a else 0)
    assert field.inv(0) == 0


@given(fields(40), randoms)
def test_operations(field, random):
    check_operations(field, random)


@given(fields(36), randoms)
def test_frobenius_and_trace(field, random):
    a = random.getrandbits(field.bits)
    conjugates = schoolbook.conjugates(field, a, field.bits)
    for k in range(-field.bits, 2 * field.bits):
        assert field.frobenius(a, k) == conjugates[k % field.bits]
    assert field.trace(a) == {0: 0, field.one: 1}[reduce(xor, conjugates)]


@given(fields(24), randoms, st.integers(0, 2**70))
def test_powers(field, random, exponent):
    a = random.getrandbits(field.bits)
    expected = field.one
    for i, conjugate in enumerate(schoolbook.conjugates(field, a, 71)):
        if exponent >> i & 1:
            expected = schoolbook.mul(field, expected, conjugate)
    assert field.pow(a, exponent) == expected
    assert field.pow(a, -exponent) == field.inv(expected)
    assert (field.pow(0, 0), field.pow(0, 2**field.bits - 1)) == (field.one, 0)


@given(fields(40), randoms)
def test_polynomial_model_is_isomorphic(field, random):
    model, into = field.polynomial_model()
    a, b = random.getrandbits(field.bits), random.getrandbits(field.bits)
    assert isinstance(model, PolynomialField)
    assert model.bits == into.rank() == field.bits
    assert into(schoolbook.mul(field, a, b)) == schoolbook.mul(model, into(a), into(b))


def test_polynomial_model_is_the_field_underneath():
    over_gf2 = extension(tower_field(1), dict.fromkeys((8, 4, 3, 1, 0), 1))
    for field in (AES, over_gf2, ExtensionField(AES, (7, 1))):
        assert field.polynomial_model()[0] == AES
        assert field.polynomial_model()[1].is_identity
    assert CANRIGHT.polynomial_model() == (AES, CANRIGHT.to_over)


@pytest.mark.parametrize(
    "make",
    [
        lambda: PolynomialField(0b10),
        lambda: PolynomialField(0b11),
        lambda: polynomial(1021, 5, 2, 1, 0),
        lambda: polynomial(571, 569, 566, 561, 0),
        lambda: tower_field(1024),
        lambda: tower_field(256, "wiedemann"),
        lambda: cantor_field(tower_field(128)),
        lambda: extension(polynomial(233, 74, 0), {3: 1, 1: 1, 0: 1}),
    ],
    ids=["x", "x+1", "1021", "high tail", "tower", "wiedemann", "cantor", "odd base"],
)
def test_extreme_sizes(make):
    check_operations(make(), Random(2))


@pytest.mark.parametrize("field", [RAID, CANRIGHT, tower_field(8), polynomial(5, 2, 0)], ids=repr)
def test_every_product_of_a_small_field(field):
    for a in range(2**field.bits):
        row = [schoolbook.mul(field, a, 1 << i) for i in range(field.bits)]
        for b in range(2**field.bits):
            assert field.mul(a, b) == schoolbook.apply(row, b)


def test_known_products():
    assert AES.mul(0x57, 0x83) == 0xC1  # FIPS 197
    assert RAIDQ.mul(0xDCE3, 0x1064) == 0x68B9
    assert tower_field(8, "wiedemann").mul(0x1B, 0xA8) == 0x09
    assert tower_field(16, "wiedemann").mul(0x48A8, 0xF8A4) == 0x3656
    assert tower_field(64).mul(0xA504F7824283D2C0, 0xD927BB3930C0EEA9) == 0x3BE17D48DFF9A369
    cantor = cantor_field(tower_field(64))
    assert cantor.mul(0x10EB14E0D268990F, 0x4BE9DC58E5A0757C) == 0x7290A0D04EE175C
    assert CANRIGHT.one == 0xFF


def test_ghash_of_the_gcm_specification():
    """Test case 2: the first ciphertext block times H."""
    field = BasisField(GCM, tuple(1 << (i ^ 7) for i in range(128)))
    h, block, product = (
        int.from_bytes(bytes.fromhex(text), "little")
        for text in (
            "66e94bd4ef8a2c3b884cfa59ca342b2e",
            "0388dace60b6a392f328c2b971b2fe78",
            "5e2ec746917062882c85b0685353deb7",
        )
    )
    assert field.mul(h, block) == product


@pytest.mark.parametrize("family", TOWER_FAMILIES)
def test_tower_generators_satisfy_their_equations(family):
    field = tower_field(128, family)
    assert field.base == tower_field(64, family)
    previous = product = 1
    for level in range(7):
        x = 1 << 2**level
        if family == "wiedemann":
            assert field.sqr(x) == field.mul(previous, x) ^ 1
        else:
            assert field.sqr(x) == x ^ product
        previous, product = x, field.mul(product, x)


@given(fields(10))
def test_cantor_sequence_against_search(field):
    expected = [field.one]
    steps = [schoolbook.mul(field, v, v) ^ v for v in range(2**field.bits)]
    while expected[-1] in steps:
        expected.append(steps.index(expected[-1]))
    assert cantor_sequence(field) == tuple(expected)


def test_cantor_bases_of_leopard():
    assert cantor_basis(RAID)[:4] == (1, 214, 152, 146)
    assert cantor_basis(PolynomialField(0x1002D))[:4] == (0x0001, 0xACCA, 0x3C0E, 0x163E)


def test_squaring_rotates_a_normal_basis():
    field = normal_basis_field(AES, 0x20)
    assert (field.basis[0], field.one) == (0x20, 0xFF)
    assert all(field.sqr(a) == (a << 1 | a >> 7) & 0xFF for a in range(256))


def test_fields_are_values():
    assert {tower_field(16), ExtensionField(tower_field(8), [0x80, 1, 1])} == {tower_field(16)}
    assert BasisField(AES, list(CANRIGHT.basis)) == CANRIGHT != AES
    assert tower_field(8) != tower_field(8, "wiedemann")
    RAIDQ.mul(2, 3)
    assert pickle.loads(pickle.dumps(RAIDQ)) == RAIDQ
    with pytest.raises(AttributeError):
        AES.modulus = 0x11D
