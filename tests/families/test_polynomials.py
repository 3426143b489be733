"""The polynomials family. Its self-test holds each function to rows of scalings and to Horner."""

import re

import pytest

from generated.harness import check_selftest
from support import ROOT
from support.machines import NATIVE, NEON
from support.toolchains import GCC, SANITIZERS

FIELDS = {
    "bit": "kind: tower, bits: 1",
    "byte": "kind: polynomial, modulus: 0x11d",
    "mceliece": "kind: polynomial, modulus: [13, 4, 3, 1, 0]",
    "tower128": "kind: tower, bits: 128, family: wiedemann",
    "words": "kind: polynomial, modulus: [163, 7, 6, 3, 0]",
    "narrow prime": "kind: prime, p: 251",
    "prime": "kind: prime, p: 40961",
    "montgomery": "kind: prime, p: 2013265921, form: montgomery",
    "word prime": "kind: prime, p: 2^64 - 2^32 + 1",
    "odd extension": "kind: extension, base: gf31, modulus: t^3 - 3",
}
QUICK = [("narrow prime", NATIVE)]


def case(name, machine):
    marks = () if (name, machine) in QUICK else pytest.mark.full
    return pytest.param(name, machine, id=f"{name}-{machine}", marks=marks)


def generate(workshop, name, backends):
    return workshop.generate(f"{{name: f, {FIELDS[name]}, kernels: [polynomials]}}", backends)


@pytest.mark.parametrize(("name", "machine"), [case(n, m) for n in FIELDS for m in (NATIVE, NEON)])
def test_the_self_test_passes(workshop, name, machine):
    backends = machine.backends[:1] if (name, machine) in QUICK else machine.backends
    library = generate(workshop, name, backends)
    check_selftest(workshop, library, machine.gcc.light, machine, sample=2)


@pytest.mark.full
def test_it_stays_within_its_arrays(workshop):
    check_selftest(workshop, generate(workshop, "prime", ("portable",)), SANITIZERS)


def test_the_example_of_the_manual(workshop):
    page = (ROOT / "docs/kernels/polynomials.md").read_text()
    spec, code = re.findall(r"(?s)```\w+\n(.*?)```", page)
    library = workshop.generate(workshop.file("polynomials.yaml", spec), ("portable",))
    NATIVE.run(workshop.program([workshop.file("polynomials.c", code)], [library], GCC.light))
