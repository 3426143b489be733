"""Conversions between fields."""

import pickle

import numpy as np
import pytest

import gfgen
from gfgen.algebra.isomorphism import all_maps, default_map
from gfgen.spec import load_definition, load_specs
from gfgen.spec.bundled import bundled_specs

AES, CANRIGHT = (load_definition(name).field for name in ("gf2_8_aes", "gf2_8_canright"))


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("gf2_8_aes", "gf2_8_canright"),
        pytest.param("gf2_8_aes", "gf2_128", marks=pytest.mark.full),
        pytest.param("gf2_128_tower", "gf2_128", marks=pytest.mark.full),
        pytest.param("gf2_2_tower", "gf2_64", marks=pytest.mark.full),
    ],
)
def test_default_map(source, target):
    F, G = gfgen.load(source), gfgen.load(target)
    expected = default_map(load_definition(source).field, load_definition(target).field)
    a, b = F.random((100, 2), seed=1).T
    assert type(a.to(G)) is G
    assert a.to(G).tolist() == [expected(x) for x in a.tolist()]
    assert np.array_equal((a * b).to(G), a.to(G) * b.to(G))


def test_pinned_maps_hold_both_ways_and_survive_pickling():
    second, third = all_maps(AES, CANRIGHT)[1:3]
    entries = [
        {"to": "gf2_8_canright", "maps": {2: second(2)}, "as": "second"},
        {"to": "gf2_8_canright", "maps": {2: third(2)}, "as": "third"},
    ]
    G = gfgen.load("gf2_8_canright")
    F = gfgen.load(gfgen.polynomial(modulus=0x11B, isomorphisms=entries[:1]))
    a = pickle.loads(pickle.dumps(F(range(256))))
    assert a.to(G).tolist() == [second(x) for x in range(256)]
    assert a.to(G).to(F, via="second").tolist() == a.tolist()

    both = gfgen.load(gfgen.polynomial(modulus=0x11B, isomorphisms=entries))(a)
    assert both.to(G, via="second").tolist() == a.to(G).tolist()
    with pytest.raises(ValueError, match="choose with via='second' or 'third'"):
        both.to(G)
    with pytest.raises(ValueError, match="under the name 'fourth'"):
        both.to(G, via="fourth")


@pytest.mark.full
@pytest.mark.parametrize("name", bundled_specs())
def test_bundled_fields_convert_as_their_c_does_and_back(name):
    for conversion in load_specs(name)[0].conversions:
        if conversion.name in bundled_specs():
            F, G = gfgen.load(name), gfgen.load(conversion.name)
            a = F.random(70, seed=1)
            assert a.to(G).tolist() == [conversion.map(x) for x in a.tolist()]
            assert F.degree < G.degree or a.to(G).to(F).tolist() == a.tolist()


def test_one_field_under_two_names_needs_no_conversion():
    F, G = gfgen.load("gf2_8_aes"), gfgen.load(gfgen.polynomial(name="mine", modulus=0x11B))
    assert int(F(0x57) * G(0x83)) == 0xC1  # FIPS 197
    assert type(F(1).to(G)) is G


def test_fields_without_a_map():
    a = gfgen.load("gf2_8_aes")([1])
    with pytest.raises(ValueError, match="not isomorphic to gf2_13_mceliece"):
        a.to(gfgen.load("gf2_13_mceliece"))
    with pytest.raises(TypeError, match="takes an array type"):
        a.to("gf2_8_raid")
