"""The block_fft family. Its self-test holds each transform to its definition, on each variant."""

import re

import pytest

from generated.harness import check_selftest
from gfgen.errors import GfgenError
from support import ROOT
from support.machines import NATIVE, NEON

FIELDS = {
    "a tower": "kind: tower, bits: 16",
    "whole elements": "kind: polynomial, modulus: [64, 4, 3, 1, 0]",
    "bits": "kind: tower, bits: 1",
    "nibbles": "kind: tower, bits: 4",
    "bytes": "kind: polynomial, modulus: 0x11d",
    "planes": "kind: polynomial, modulus: 0x1100b",
    "a wider tower": "kind: tower, bits: 32",
    "halved planes": "kind: tower, bits: 128",
    "lanes": "kind: polynomial, modulus: [128, 7, 2, 1, 0]",
    "words": "kind: polynomial, modulus: [256, 10, 5, 2, 0]",
}
QUICK = [("a tower", NATIVE), ("whole elements", NEON)]


def case(name, machine):
    marks = () if (name, machine) in QUICK else pytest.mark.full
    return pytest.param(name, machine, id=f"{name}-{machine}", marks=marks)


@pytest.mark.parametrize(("name", "machine"), [case(n, m) for n in FIELDS for m in (NATIVE, NEON)])
def test_the_self_test_passes(workshop, name, machine):
    backends = tuple(machine.backends)
    library = workshop.generate(f"{{name: f, {FIELDS[name]}, kernels: [block_fft]}}", backends)
    check_selftest(workshop, library, machine.gcc.light, machine, sample=4)


@pytest.mark.parametrize(
    ("field", "reason"),
    [("kind: polynomial, modulus: [12, 3, 0]", "power of two"), ("kind: prime, p: 257", "binary")],
)
def test_a_field_without_the_points_is_refused(workshop, field, reason):
    with pytest.raises(GfgenError, match=reason):
        workshop.generate(f"{{name: f, {field}, kernels: [block_fft]}}")


def test_the_page_s_example(workshop):
    page = (ROOT / "docs/kernels/block_fft.md").read_text()
    spec, program = re.findall(r"(?s)```\w+\n(.*?)```", page)
    library = workshop.generate(spec, ("portable",))
    built = workshop.program([workshop.file("main.c", program)], [library], NATIVE.gcc.light)
    assert NATIVE.run(built).stdout == "1\n"
