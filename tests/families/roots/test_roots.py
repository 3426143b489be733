"""The `roots` family, against trying every element and against planted roots."""

import functools
import random
from pathlib import Path

import pytest

from generated.harness import check_selftest
from gfgen.algebra.basis import dual_basis
from gfgen.plan.layout import element_size
from support.machines import NATIVE, NEON, TIGERLAKE
from support.process import run
from support.toolchains import SANITIZERS

DRIVER = Path(__file__).with_name("driver.c")
GF8 = "kind: polynomial, modulus: [3, 1, 0]"
CANRIGHT = "kind: basis, over: gf2_8_aes, basis: [0x60, 0xde, 0x29, 0x68, 0x8c, 0x6e, 0x78, 0x64]"
GF2_120 = "kind: polynomial, modulus: [120, 4, 3, 1, 0]"
FULL = [
    pytest.param(definition, marks=pytest.mark.full)
    for definition in ("kind: tower, bits: 1", "kind: tower, bits: 4", CANRIGHT)
]


def generate(workshop, definition, backends="avx2, neon"):
    return workshop.generate(
        f"{{name: probe, {definition}, kernels: [roots], backends: [{backends}]}}"
    )


def write_polynomials(path, field, polynomials):
    size = element_size(field.bits)
    with path.open("wb") as file:
        for f in polynomials:
            file.write((len(f) - 1).to_bytes(4, "little"))
            file.write(b"".join(c.to_bytes(size, "little") for c in f))
    return path


def expected_lines(f, roots):
    """What the driver prints for a polynomial with these roots."""
    roots = sorted(set(roots)) if f[-1] else []
    count = len(roots) if f[-1] else -1
    return [[count, roots[0] if count == 1 else 0], [count, *roots, *[0] * (len(f) - 1)][: len(f)]]


def parse(output):
    rows = (line.split() for line in output.splitlines())
    return [[int(count), *(int(root, 16) for root in roots)] for count, *roots in rows]


def evaluate(field, f, x):
    return functools.reduce(lambda value, c: field.mul(value, x) ^ c, reversed(f), 0)


def from_roots(field, roots):
    f = [field.one]
    for root in roots:
        f = [field.mul(a, root) ^ b for a, b in zip([*f, 0], [0, *f], strict=True)]
    return f


@pytest.mark.parametrize("definition", [GF8, *FULL])
def test_random_polynomials_against_trying_every_element(workshop, tmp_path, definition):
    library = generate(workshop, definition)
    field = library.spec.field
    rng = random.Random(1)
    degrees = [*range(12)] * 12 + [31, 32, 33, 64, 65]
    polynomials = [[rng.getrandbits(field.bits) for _ in range(d + 1)] for d in degrees]
    polynomials.append(from_roots(field, range(min(2**field.bits, 16))))
    expected = []
    for f in polynomials:
        expected += expected_lines(
            f, [x for x in range(2**field.bits) if not evaluate(field, f, x)]
        )

    path = write_polynomials(tmp_path / "polynomials", field, polynomials)
    program = workshop.program([DRIVER], [library], SANITIZERS)
    for backend in ("portable", "best"):
        assert parse(NATIVE.run(program, path, env={"GFGEN_BACKEND": backend}).stdout) == expected


def test_planted_roots_are_found_within_the_scratch(workshop, tmp_path):
    library = generate(workshop, GF2_120)
    field = library.spec.field
    rng = random.Random(2)
    a, b, c = (rng.getrandbits(field.bits) for _ in range(3))
    plantings = [[a] * 5, [c, b, a, 0, b]]
    polynomials = [from_roots(field, roots) for roots in plantings]
    path = write_polynomials(tmp_path / "polynomials", field, polynomials)

    program = workshop.program([DRIVER], [library])
    result = run("valgrind", "--quiet", "--error-exitcode=1", program, path)
    pairs = zip(polynomials, plantings, strict=True)
    assert parse(result.stdout) == [line for pair in pairs for line in expected_lines(*pair)]


@pytest.mark.full
@pytest.mark.parametrize("machine", [NEON, TIGERLAKE], ids=str)
@pytest.mark.parametrize("definition", [GF2_120, "kind: tower, bits: 32"])
def test_selftest_on_other_machines(workshop, machine, definition):
    backend = machine.backends[0]
    library = generate(workshop, definition, backend)
    check_selftest(workshop, library, machine=machine, backends=[backend])


@pytest.mark.parametrize("definition", [GF8, CANRIGHT, "kind: tower, bits: 32"])
def test_the_dual_basis_reads_off_bits(workshop, definition):
    field = generate(workshop, definition).spec.field
    traces = [
        [field.trace(field.mul(dual, 1 << bit)) for bit in range(field.bits)]
        for dual in dual_basis(field)
    ]
    assert traces == [[int(i == j) for j in range(field.bits)] for i in range(field.bits)]
