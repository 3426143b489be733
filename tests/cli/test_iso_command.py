"""`gen iso`."""

import json
from pathlib import Path

import pytest

TOWER_IN_AES = ["0x1", "0xbc", "0x5c", "0xb0", "0xf3", "0xe7", "0x3", "0xdf"]


@pytest.fixture
def iso_json(gen):
    def iso_json(*arguments):
        status, out, _ = gen("iso", *arguments, "--json")
        assert status == 0
        return json.loads(out)

    return iso_json


def test_published_gfni_constants(iso_json):
    # Drucker and Gueron, "Speed up over the Rainbow".
    forward = {"images": TOWER_IN_AES, "gfni": "0xf1f0a6869e3ab4ba"}
    assert iso_json("gf2_8_tower", "gf2_8_aes") == forward
    assert iso_json("gf2_8_aes", "gf2_8_tower")["gfni"] == "0x03349c68700cdea0"


def test_an_embedding_has_no_gfni_constant(iso_json):
    assert iso_json("gf2_4_tower", "gf2_8_aes") == {"images": TOWER_IN_AES[:4]}


def test_column_i_is_the_image_of_bit_i(gen):
    title, *rows = gen("iso", "gf2_4_tower", "gf2_8_aes").out.splitlines()[:9]
    columns = zip(*(row.split() for row in rows), strict=True)
    assert title.startswith("gf2_4_tower -> gf2_8_aes (embedding)")
    assert [hex(int("".join(column)[::-1], 2)) for column in columns] == TOWER_IN_AES[:4]


def test_a_large_matrix_is_printed_as_its_columns(gen):
    words = gen("iso", "gf2_128_ghash", "gf2_128").out.split("images:")[1].split()
    assert [int(word, 16) for word in words] == [1 << (i ^ 7) for i in range(128)]


def test_all(gen, iso_json):
    maps = iso_json("gf2_8_tower", "gf2_8_aes", "--all")
    assert maps[0]["images"] == TOWER_IN_AES
    assert len({entry["gfni"] for entry in maps}) == 8
    assert "(isomorphism 8 of 8)" in gen("iso", "gf2_8_tower", "gf2_8_aes", "--all").out


def test_pins(iso_json):
    assert iso_json("gf2_8_aes", "gf2_8_binius", "--map", "2=0x3C")["images"][1] == "0x3c"
    fitting = iso_json("gf2_8_tower", "gf2_8_aes", "--map", "2=0xbd", "--all")
    assert [entry["images"][1] for entry in fitting] == ["0xbd"] * 4


def test_files_need_no_c_name(iso_json):
    Path("my-tower.yaml").write_text("kind: tower\nbits: 8")
    Path("my aes.py").write_text("import gfgen\nprint(1)\nfield = gfgen.polynomial(modulus=0x11b)")
    assert iso_json("my-tower.yaml", "my aes.py")["images"] == TOWER_IN_AES


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ("gf2_8_aes", "See `gen iso --help`"),
        ("gf2_8_aes gf2_4_tower", "8 does not divide 4"),
        ("gf2_8_aes nowhere.yaml", "no such file"),
        ("gf2_8_aes gf2_8_tower --map 2", "--map 0x02=0x3c"),
        ("gf2_8_aes gf2_8_tower --map 2=", "whole number"),
        ("gf2_8_aes gf2_8_tower --map 2=3c", "write 0x3c"),
        ("gf2_8_aes gf2_8_tower --map 0x100=1", "not in the 8-bit field"),
        ("gf2_8_aes gf2_8_tower --map 2=0xbc", "no map"),
        ("gf2_8_aes gf2_8_tower --map 2=0xbc --all", "no map"),
        ("gf2_8_aes gf2_8_tower --map 1=1", "several maps"),
    ],
)
def test_bad_input(gen, arguments, phrase):
    status, out, err = gen("iso", *arguments.split())
    assert (status, out) == (2, "") and phrase in err
