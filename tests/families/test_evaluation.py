"""The evaluation family. Its self-test holds each function to those on single elements."""

import re

import pytest

from generated.harness import check_selftest
from gfgen.pipeline import plan_library
from gfgen.proving import prove_library
from support import ROOT
from support.machines import NATIVE, NEON
from support.toolchains import GCC

FIELDS = {
    "bit": "kind: tower, bits: 1",
    "tower32": "kind: tower, bits: 32",
    "tower128": "kind: tower, bits: 128, family: wiedemann",
    "three bytes": "kind: extension, base: gf2_8_raid, modulus: X^3 + X + 1",
    "words": "kind: polynomial, modulus: [163, 7, 6, 3, 0]",
    "prime": "kind: prime, p: 40961",
    "odd extension": "kind: extension, base: gf31, modulus: t^3 - 3",
}
QUICK = [("three bytes", NATIVE), ("odd extension", NATIVE)]


def case(name, machine):
    marks = () if (name, machine) in QUICK else pytest.mark.full
    return pytest.param(name, machine, id=f"{name}-{machine}", marks=marks)


def generate(workshop, name, backends):
    return workshop.generate(f"{{name: f, {FIELDS[name]}, kernels: [evaluation]}}", backends)


@pytest.mark.parametrize(("name", "machine"), [case(n, m) for n in FIELDS for m in (NATIVE, NEON)])
def test_the_self_test_passes(workshop, name, machine):
    backends = machine.backends[:1] if (name, machine) in QUICK else machine.backends
    library = generate(workshop, name, backends)
    check_selftest(workshop, library, machine.gcc.light, machine, sample=4)


def test_the_products_of_bytes_are_proved(workshop):
    proofs = prove_library(plan_library(generate(workshop, "tower32", ("avx2",)).spec))
    assert any(proof.routine == "byte_multiply" for proof in proofs)
    assert all(proof.proved for proof in proofs)


def test_the_example_of_the_manual(workshop):
    page = (ROOT / "docs/kernels/evaluation.md").read_text()
    spec, code = re.findall(r"(?s)```\w+\n(.*?)```", page)
    library = workshop.generate(workshop.file("evaluation.yaml", spec), ("portable",))
    NATIVE.run(workshop.program([workshop.file("evaluation.c", code)], [library], GCC.light))
