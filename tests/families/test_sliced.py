"""The sliced family. Its self-test holds the layout to its definition, on each variant."""

import re

import pytest

from generated.harness import check_selftest
from gfgen.errors import GfgenError
from support import ROOT
from support.machines import NATIVE, NEON

FIELDS = {
    "planes": "kind: tower, bits: 16",
    "words": "kind: polynomial, modulus: [33, 13, 0]",
    "narrow coefficients": "kind: extension, base: gf31, modulus: t^3 - 3",
    "wide coefficients": "kind: extension, base: {kind: prime, p: 257}, modulus: t^2 - 3",
    "long planes": "kind: tower, bits: 128",
    "an odd number of words": "kind: polynomial, modulus: [163, 7, 6, 3, 0]",
}
QUICK = [("planes", NATIVE), ("words", NATIVE), ("narrow coefficients", NATIVE), ("planes", NEON)]


def case(name, machine):
    marks = () if (name, machine) in QUICK else pytest.mark.full
    return pytest.param(name, machine, id=f"{name}-{machine}", marks=marks)


def generate(workshop, name, backends):
    return workshop.generate(f"{{name: f, {FIELDS[name]}, kernels: [sliced]}}", backends)


@pytest.mark.parametrize(("name", "machine"), [case(n, m) for n in FIELDS for m in (NATIVE, NEON)])
def test_the_self_test_passes(workshop, name, machine):
    library = generate(workshop, name, machine.backends)
    check_selftest(workshop, library, machine.gcc.light, machine, sample=16)


def test_sliced_products_take_the_same_operations_but_for_the_shuffles(workshop):
    source = generate(workshop, "planes", ("avx2-gfni", "portable")).folder / "src"

    def counts(path):
        listed = re.search(
            r"takes? ((?:\d+ \w+,? ?)+)\.", " ".join(path.read_text().replace("*", "").split())
        )
        return set(listed[1].split(", "))

    ordinary = counts(source / "product_aes_planes.h")
    sliced = counts(source / "sliced_products_aes_planes.h")
    assert sliced == {count for count in ordinary if "shuffle" not in count} != ordinary


@pytest.mark.parametrize("field", ["kind: tower, bits: 8", "kind: prime, p: 257"])
def test_a_field_of_one_plane_is_refused(workshop, field):
    with pytest.raises(GfgenError, match="sliced already"):
        workshop.generate(f"{{name: f, {field}, kernels: [sliced]}}")


def test_the_page_s_example(workshop):
    spec, program = re.findall(
        r"(?s)```\w+\n(.*?)```", (ROOT / "docs/kernels/sliced.md").read_text()
    )
    library = workshop.generate(spec, ("portable",))
    built = workshop.program([workshop.file("main.c", program)], [library], NATIVE.gcc.light)
    assert NATIVE.run(built).stdout == "0 3\n"
