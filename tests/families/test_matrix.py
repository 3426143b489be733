"""The `matrix` and `quadratic` families, through the self-tests that they ship."""

import pytest

from generated.harness import check_library, check_selftest
from support.machines import SHARES
from support.process import run
from support.toolchains import CLANG, GCC, SANITIZERS, WARNINGS

FIELDS = {
    "bit": "kind: polynomial, modulus: 0x3",
    "gf4": "kind: tower, bits: 2",
    "gf16": "kind: tower, bits: 4",
    "gf32": "kind: polynomial, modulus: 0x25",
    # A normal basis, in which one is not 0x01.
    "normal8": "kind: basis, over: gf2_8_aes, normal: 0x20",
    "normal4": "kind: basis, over: gf2_4_tower, normal: 0x8",
    "odd13": "kind: polynomial, modulus: [13, 4, 3, 1, 0]",
    "tower32": "kind: tower, bits: 32",
    "sparse64": "kind: polynomial, bits: 64, modulus: 0x1b",
    "ghash": "kind: polynomial, bits: 128, modulus: 0x87",
    "nist163": "kind: polynomial, modulus: [163, 7, 6, 3, 0]",
}


def library(workshop, name, backends=None):
    return workshop.generate(f"{{name: {name}, {FIELDS[name]}, kernels: [quadratic]}}", backends)


# The known answers of the signature schemes cover GF(16) and GF(256) on every back end.
@pytest.mark.parametrize("name", ["bit", "odd13"])
def test_self_test_on_this_cpu(workshop, name):
    check_selftest(workshop, library(workshop, name), GCC.light)


@pytest.mark.full
@pytest.mark.parametrize("machine", SHARES, ids=str)
@pytest.mark.parametrize("name", FIELDS)
def test_self_test(workshop, name, machine):
    check_library(workshop, library(workshop, name), machine)


@pytest.mark.full
@pytest.mark.parametrize("name", ["bit", "gf16", "normal8", "odd13", "nist163"])
def test_no_access_beyond_an_operand(workshop, name):
    check_selftest(workshop, library(workshop, name), SANITIZERS)


@pytest.mark.full
@pytest.mark.parametrize("name", ["gf16", "normal8", "tower32"])
def test_clang(workshop, name):
    check_selftest(workshop, library(workshop, name), CLANG)


def test_the_header_is_also_cpp(workshop):
    folder = library(workshop, "bit").folder
    run(GCC.cxx, *WARNINGS, "-fsyntax-only", "-x", "c++", folder / "bit.h")


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("sum & fresh", "sum", "matrix_mul"),
        ("invertible &=", "invertible |=", "matrix_solve"),
        ("right.first = window.column;", "", "quadratic_eval"),
    ],
)
def test_the_self_test_finds_a_fault(workshop, tmp_path, old, new, failure):
    sound = library(workshop, "gf32", ("portable",))
    run("cp", "-r", f"{sound.folder}/.", tmp_path)
    path = tmp_path / "gf32.c"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    run(GCC.cc, "-O0", tmp_path / "gf32.c", tmp_path / "check/selftest.c", "-o", tmp_path / "test")
    assert run(tmp_path / "test", check=False).stdout.startswith(f"portable: FAILED {failure}")
