"""The `codes` family, through the self-test that it ships."""

import re

import pytest

from generated.harness import check_library, check_selftest
from support import ROOT
from support.machines import BEST_AND_PORTABLE, NATIVE, SHARES
from support.process import run
from support.toolchains import CLANG, GCC, SANITIZERS

FIELDS = {
    "bit": "kind: polynomial, modulus: 0x3",
    "gf16": "kind: tower, bits: 4",
    # A normal basis, in which one is not 0x01.
    "normal8": "kind: basis, over: gf2_8_aes, normal: 0x20",
    "odd13": "kind: polynomial, modulus: [13, 4, 3, 1, 0]",
    "tower32": "kind: tower, bits: 32",
    "nist163": "kind: polynomial, modulus: [163, 7, 6, 3, 0]",
    "p929": "kind: prime, p: 929",
    "cubic3": "kind: extension, base: {kind: prime, p: 3}, modulus: t^3 + 2*t + 1",
    "square31": "kind: extension, base: gf31, modulus: t^2 + 1",
}


def library(workshop, name, backends=None):
    return workshop.generate(f"{{name: {name}, {FIELDS[name]}, kernels: [codes]}}", backends)


def test_self_test_on_this_cpu(workshop):
    check_selftest(workshop, library(workshop, "normal8"), GCC.light)


def test_self_test_in_an_odd_extension(workshop):
    check_selftest(workshop, library(workshop, "cubic3", BEST_AND_PORTABLE), GCC.light)


@pytest.mark.full
@pytest.mark.parametrize("machine", SHARES, ids=str)
@pytest.mark.parametrize("name", FIELDS)
def test_self_test(workshop, name, machine):
    check_library(workshop, library(workshop, name), machine)


@pytest.mark.full
@pytest.mark.parametrize("toolchain", [SANITIZERS, CLANG], ids=str)
@pytest.mark.parametrize("name", ["gf16", "odd13", "cubic3"])
def test_other_toolchains(workshop, name, toolchain):
    check_selftest(workshop, library(workshop, name), toolchain)


@pytest.mark.full
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(code->n - misses[lane] - length) | strays[lane]", "strays[lane]"),
        (" | strays[lane]", ""),
        ("is_too_far | ", ""),
    ],
)
def test_the_self_test_needs_each_part_of_the_verdict(workshop, tmp_path, old, new):
    run("cp", "-r", f"{library(workshop, 'gf16', ('portable',)).folder}/.", tmp_path)
    path = tmp_path / "gf16.c"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    run(GCC.cc, "-O0", tmp_path / "gf16.c", tmp_path / "check/selftest.c", "-o", tmp_path / "test")
    assert run(tmp_path / "test", check=False).stdout.startswith("portable: FAILED code_decode")


def test_the_example_of_the_manual(workshop):
    page = (ROOT / "docs/kernels/codes.md").read_text()
    spec, code = re.findall(r"(?s)```\w+\n(.*?)```", page)
    library = workshop.generate(workshop.file("codes.yaml", spec), ("portable",))
    program = workshop.program([workshop.file("codes.c", code)], [library], GCC.light)
    assert NATIVE.run(program).stdout == "3: Hello from Jupiter\n"
