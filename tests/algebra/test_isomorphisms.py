"""The default rule, embeddings, pinned maps and all maps."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algebra import schoolbook
from algebra.samples import (
    AES,
    CANRIGHT,
    GCM,
    RAID,
    RAIDQ,
    fields,
    polynomial,
    random_basis,
    random_extension,
    random_field,
    random_polynomial_field,
    randoms,
)
from gfgen.algebra import gf2x
from gfgen.algebra.basis import BasisField
from gfgen.algebra.cantor import cantor_field
from gfgen.algebra.extension import ExtensionField, find_extension
from gfgen.algebra.isomorphism import all_maps, default_map, pinned_map
from gfgen.algebra.linear import LinearMap, gfni_matrix
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.roots import roots
from gfgen.algebra.tower import tower_field
from gfgen.errors import FieldError

PAR2 = PolynomialField(0x1100B)


def check_homomorphism(m, source, target, random):
    assert (m.source_bits, m.target_bits) == (source.bits, target.bits)
    assert m(source.one) == target.one
    for _ in range(3):
        a, b = random.getrandbits(source.bits), random.getrandbits(source.bits)
        assert m(schoolbook.mul(source, a, b)) == schoolbook.mul(target, m(a), m(b))


def constant_terms(base, field):
    return LinearMap(LinearMap.identity(base.bits).images, field.bits)


def test_gfni_constants_of_drucker_and_gueron():
    assert gfni_matrix(default_map(tower_field(8), AES).images) == 0xF1F0A6869E3AB4BA
    assert gfni_matrix(default_map(AES, tower_field(8)).images) == 0x03349C68700CDEA0


def test_table_2_1_of_the_thesis():
    images = default_map(cantor_field(tower_field(16)), tower_field(16)).images
    assert images[:8] == (0x1, 0x2, 0x4, 0xA, 0x14, 0x20, 0x4C, 0xAE)
    assert images[8:] == (0x152, 0x22E, 0x480, 0xA4C, 0x14FA, 0x2002, 0x4C32, 0xAE98)


def test_known_default_maps():
    assert default_map(RAID, AES).images == (0x1, 0x3, 0x5, 0xF, 0x11, 0x33, 0x55, 0xFF)
    assert default_map(tower_field(4), AES).images == (0x1, 0xBC, 0x5C, 0xB0)
    assert default_map(CANRIGHT, tower_field(8)).images[:4] == (0xC2, 0x81, 0xF7, 0xAE)
    assert default_map(RAIDQ, PAR2).images[1::7] == (0xE111, 0xE769, 0x8C37)
    to_gf2_64 = default_map(cantor_field(tower_field(64)), polynomial(64, 4, 3, 1, 0))
    assert to_gf2_64.images[1::62] == (0x19C9369F278ADC02, 0x73F77C9AD47AB2DD)
    assert default_map(tower_field(128), GCM)(1 << 127) == 0x23FAC7F60A6DD66BEBBCF694FEB93B22


@given(randoms, st.integers(1, 9))
def test_isomorphisms_follow_the_rule(random, bits):
    source, target = random_field(random, bits), random_field(random, bits)
    assert default_map(source, target).images == schoolbook.default_images(source, target)


@given(randoms, st.sampled_from([(1, 5), (2, 4), (2, 6), (3, 6), (4, 8), (3, 9), (5, 10)]))
def test_embeddings_follow_the_rule(random, sizes):
    source, target = random_field(random, sizes[0]), random_polynomial_field(random, sizes[1])
    target = BasisField(target, random_basis(random, target.bits))
    assert default_map(source, target).images == schoolbook.default_images(source, target)


@pytest.mark.parametrize("source", [AES, tower_field(8), tower_field(4)], ids=repr)
def test_a_field_that_is_not_the_base_embeds_by_the_rule(source):
    assert default_map(source, RAIDQ).images == schoolbook.default_images(source, RAIDQ)


@given(randoms, st.integers(1, 36))
def test_isomorphisms_compose(random, bits):
    a, b, c = (random_field(random, bits) for _ in range(3))
    check_homomorphism(default_map(a, b), a, b, random)
    assert default_map(a, b).then(default_map(b, c)) == default_map(a, c)
    assert default_map(a, b).then(default_map(b, a)).is_identity


@given(fields(10), randoms, st.integers(2, 4))
def test_embeddings_respect_products(source, random, degree):
    target = random_field(random, source.bits * degree)
    check_homomorphism(default_map(source, target), source, target, random)


@given(fields(6), randoms, st.integers(1, 3), st.integers(2, 3))
def test_a_base_at_any_depth_embeds_as_the_constant_terms(base, random, lower, upper):
    middle = random_extension(random, base, lower)
    top = random_extension(random, middle, upper)
    assert default_map(base, top) == constant_terms(base, top)
    assert default_map(middle, top) == constant_terms(middle, top)


def test_a_tower_holds_its_smaller_towers_in_its_low_bits():
    top = tower_field(128, "wiedemann")
    for bits in (1, 2, 4, 8, 16, 32, 64):
        base = tower_field(bits, "wiedemann")
        assert default_map(base, top) == constant_terms(base, top)


def test_constant_terms_through_changes_of_basis():
    cantor = cantor_field(RAIDQ)
    top = find_extension(cantor, 3)
    expected = tuple(schoolbook.coordinates(cantor.basis, 1 << i) for i in range(16))
    assert default_map(cantor, top) == constant_terms(cantor, top)
    assert default_map(RAIDQ, top).images == expected
    assert default_map(RAID, top).images == default_map(RAID, cantor).images == expected[:8]


def test_an_extension_of_degree_one_follows_the_rule_so_that_maps_compose():
    assert default_map(RAIDQ, ExtensionField(RAIDQ, (5, 1))).is_identity
    same = ExtensionField(CANRIGHT, (5, CANRIGHT.one))
    assert default_map(CANRIGHT, same).images == schoolbook.default_images(CANRIGHT, same)


@given(randoms, st.integers(1, 24), st.integers(1, 3))
def test_roots(random, degree, index):
    h = random_polynomial_field(random, degree).modulus
    field = random_polynomial_field(random, degree * index)
    found = roots(h, field)
    assert list(found) == sorted(set(found))
    assert [schoolbook.evaluate(field, h, root) for root in found] == [0] * degree


def reciprocal(field):
    return PolynomialField(int(f"{field.modulus:b}"[::-1], 2))


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: (tower_field(256), polynomial(256, 10, 5, 2, 0)), id="256"),
        pytest.param(lambda: (GCM, find_extension(tower_field(8), 48)), id="128 in 384"),
        pytest.param(
            lambda: (tower_field(1024), polynomial(1024, 19, 6, 1, 0)),
            id="1024",
            marks=pytest.mark.full,
        ),
        pytest.param(
            lambda: (field := polynomial(1021, 5, 2, 1, 0), reciprocal(field)),
            id="1021",
            marks=pytest.mark.full,
        ),
    ],
)
def test_large_fields_match_their_smallest_roots(make):
    source, target = make()
    m = default_map(source, target)
    check_homomorphism(m, source, target, Random(1))
    h = gf2x.smallest_irreducible(source.bits)
    model, into = source.polynomial_model()
    root = into.inverse()(roots(h, model)[0])
    assert schoolbook.apply(source.times(root).orbit(source.one, source.bits + 1), h) == 0
    conjugates = source.squaring.orbit(root, source.bits)
    assert m(min(conjugates)) == min(map(m, conjugates))


@given(fields(10), randoms, st.integers(1, 2))
def test_all_maps(source, random, degree):
    target = random_field(random, source.bits * degree)
    maps = all_maps(source, target)
    assert maps[0] == default_map(source, target)
    assert len(set(maps)) == len(maps) == source.bits
    for m in maps:
        check_homomorphism(m, source, target, random)


@given(fields(12), randoms, st.integers(1, 2), st.integers(0, 3))
def test_pins_pick_the_one_map_that_fits(source, random, degree, count):
    target = random_field(random, source.bits * degree)
    maps = all_maps(source, target)
    elements = [random.getrandbits(source.bits) for _ in range(count)]
    pins = {a: random.choice(maps[-2:])(a) for a in elements}
    fitting = [m for m in maps if all(m(a) == b for a, b in pins.items())]
    if len(fitting) == 1:
        assert pinned_map(source, target, pins) == fitting[0]
    else:
        with pytest.raises(FieldError, match="several|nothing is pinned" if fitting else "no map"):
            pinned_map(source, target, pins)


def test_the_pin_of_binius_is_not_the_default():
    binius = tower_field(8, "wiedemann")
    pinned = pinned_map(AES, binius, {0x02: 0x3C})
    assert pinned.images == tuple(schoolbook.powers(binius, 0x3C, 8))
    assert pinned != default_map(AES, binius)


def test_two_pins_in_subfields_can_fix_a_map_together():
    field = polynomial(6, 1, 0)
    in_gf4, in_gf8 = roots(0b111, field)[0], roots(0b1011, field)[0]
    pins = {in_gf4: field.sqr(in_gf4), in_gf8: in_gf8}
    assert pinned_map(field, field, pins) == LinearMap.of(lambda a: field.frobenius(a, 3), 6, 6)


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ({0x02: 0x02}, "no map sends 0x2 to 0x2: its possible images are 0xbc, 0xbd"),
        ({0x01: 0x02}, "its only possible image is 0x1"),
        ({0x02: 0xBC}, "several maps (4 of 8) send 0x2 to 0xbc"),
        ({0x02: 0xBC, 0x03: 0xBC}, "no map sends 0x3 to 0xbc and also fits the pins before it"),
        ({0x100: 0x01}, "pinned element 0x100 is out of range"),
        ({0x01: -1}, "pinned image -0x1 is out of range"),
        ({}, "nothing is pinned"),
    ],
)
def test_bad_pins(pins, cause):
    with pytest.raises(FieldError) as caught:
        pinned_map(tower_field(8), AES, pins)
    assert cause in str(caught.value)


@pytest.mark.parametrize("find", [default_map, all_maps, lambda a, b: pinned_map(a, b, {1: 1})])
def test_impossible_degrees(find):
    with pytest.raises(FieldError, match="3 does not divide 8$"):
        find(polynomial(3, 1, 0), AES)
    with pytest.raises(FieldError, match="only the other direction"):
        find(RAIDQ, RAID)
