"""The `roots` family in odd fields, against trying every element and against planted roots."""

import functools
import random
from pathlib import Path

import pytest

from families.roots.test_roots import expected_lines, parse
from generated.harness import check_selftest
from odd.fields import extension, prime
from support.machines import NATIVE
from support.toolchains import SANITIZERS

DRIVER = Path(__file__).with_name("driver.c")


def generate(workshop, definition, kernels="roots"):
    return workshop.generate(
        f"{{name: probe, {definition}, kernels: [{kernels}], backends: [portable]}}"
    )


def check(workshop, tmp_path, library, cases):
    """Each case is a polynomial and its roots."""
    field = library.spec.field

    def stored(a):
        return bytes(field.coefficients(a))

    path = tmp_path / "polynomials"
    records = ((len(f) - 1).to_bytes(4, "little") + b"".join(map(stored, f)) for f, _ in cases)
    path.write_bytes(b"".join(records))
    lines = (line for case in cases for line in expected_lines(*case))
    expected = [
        [count, *(int.from_bytes(stored(r), "little") for r in roots)] for count, *roots in lines
    ]
    program = workshop.program([DRIVER], [library], SANITIZERS)
    assert parse(NATIVE.run(program, path).stdout) == expected


def from_roots(field, roots):
    f = [field.one]
    for root in roots:
        f = [
            field.add(field.mul(a, field.neg(root)), b)
            for a, b in zip([*f, 0], [0, *f], strict=True)
        ]
    return f


@pytest.mark.parametrize(
    ("definition", "degrees"),
    [
        (prime(31), [*range(12)] * 12 + [30, 31, 32, 65]),
        pytest.param(prime(3), [*range(12)] * 12, marks=pytest.mark.full),
        pytest.param(extension(prime(3), "t^3 - t + 1"), [*range(12)] * 6, marks=pytest.mark.full),
        pytest.param(extension(prime(31), "t^3 - 3"), [2, 3, 3, 4, 5], marks=pytest.mark.full),
    ],
    ids=["31", "3", "27", "29791"],
)
def test_random_polynomials_against_trying_every_element(workshop, tmp_path, definition, degrees):
    library = generate(workshop, definition)
    field, rng = library.spec.field, random.Random(1)
    polynomials = [[rng.randrange(field.order) for _ in range(d + 1)] for d in degrees]

    def is_root(f, x):
        return not functools.reduce(lambda value, c: field.add(field.mul(value, x), c), f[::-1])

    cases = [(f, [x for x in range(field.order) if is_root(f, x)]) for f in polynomials]
    many = range(min(field.order, 31))
    check(workshop, tmp_path, library, [*cases, (from_roots(field, many), many)])


def test_planted_repeated_and_conjugate_roots(workshop, tmp_path):
    library = generate(workshop, extension(prime(31), "t^9 - 3"))
    field, rng = library.spec.field, random.Random(2)
    a, b, c = (rng.randrange(field.order) for _ in range(3))
    largest = field.order - 1
    plantings = [[a] * 31, [c, b, a, 0, b], field.conjugates(a), [*field.conjugates(largest), 1]]
    cases = [(from_roots(field, roots), roots) for roots in plantings]
    check(workshop, tmp_path, library, cases)


@pytest.mark.parametrize(
    ("definition", "variables"),
    [
        (prime(65521), 4),
        pytest.param(extension(prime(7), "t^6 - 3"), 4, marks=pytest.mark.full),
        pytest.param(extension(prime(251), "t^3 + t + 4"), 2, marks=pytest.mark.full),
        pytest.param(extension(prime(31), "t^18 - 3"), 3, marks=pytest.mark.full),
    ],
    ids=["65521", "7^6", "251^3", "31^18"],
)
def test_the_selftests_of_roots_and_groebner(workshop, definition, variables):
    library = generate(workshop, definition, f"{{groebner: {{variables: {variables}}}}}")
    check_selftest(workshop, library)
