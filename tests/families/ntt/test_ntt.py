"""The ntt family: its self-test, and its values beside standards and other software."""

import hashlib
import re
from pathlib import Path
from random import Random

import pytest
import sympy

from generated.harness import check_selftest
from gfgen.algebra.odd.unity import roots_of_unity
from gfgen.errors import GfgenError
from gfgen.pipeline import plan_library
from gfgen.plan.backends import VARIANTS
from gfgen.plan.layout import coefficient_size
from gfgen.prove import prove_routines
from gfgen.spec import load_specs
from support import ROOT
from support.machines import BEST_AND_PORTABLE, NATIVE, NEON, WASM
from support.toolchains import CLANG, SANITIZERS

FIELDS = {
    "ML-KEM": "kind: prime, p: 3329",
    "ML-DSA": "kind: prime, p: 8380417",
    "BabyBear": "kind: prime, p: 2^31 - 2^27 + 1, form: montgomery",
    "Goldilocks": "kind: prime, p: 2^64 - 2^32 + 1",
    "roots beyond the base's": "kind: extension, base: {kind: prime, p: 17}, modulus: t^2 - 3",
    "bytes": "kind: prime, p: 193",
    "one level": "kind: prime, p: 31",
    "below 4p in 16 bits": "kind: prime, p: 12289",
    "below 2p in 16 bits": "kind: prime, p: 18433, form: montgomery",
    "no room in 16 bits": "kind: prime, p: 61441",
    "65537": "kind: prime, p: 65537",
    "below 4p in 32 bits": "kind: prime, p: 998244353",
    "no room in 32 bits": "kind: prime, p: 4293918721, form: montgomery",
    "growing in 64 bits": "kind: prime, p: 206158430209",
    "below 4p in 64 bits": "kind: prime, p: 2911293375690833921",
    "below 2p in 64 bits": "kind: prime, p: 9223372036737335297, form: montgomery",
    "a cubic extension": "kind: extension, base: {kind: prime, p: 257}, modulus: t^3 + t + 1",
    "complex numbers": "kind: extension, base: mersenne31, modulus: t^2 + 1",
    "a quartic extension": "kind: extension, base: babybear, modulus: t^4 - 11",
}
QUICK = list(FIELDS)[:5]


def spec_text(name):
    return f"{{name: f, {FIELDS[name]}, kernels: [ntt]}}"


def generate(workshop, name, backends=BEST_AND_PORTABLE):
    return workshop.generate(spec_text(name), backends)


def reverse(index, bits):
    return int(f"{index:0{bits}b}"[::-1], 2)


def random_polynomials(p, length):
    random = Random(length)
    return [[random.randrange(p) for _ in range(length)] for _ in "ab"]


@pytest.fixture
def driven(workshop, tmp_path):
    """What driver.c prints for a prime field, which must be the same on every back end."""

    def drive(name, kind, log_n, a, b, point=1):
        library = generate(workshop, name)
        field, size = library.spec.field, coefficient_size(library.spec.field.order)
        program = workshop.program(
            [Path(__file__).parent / "driver.c"], [library], NATIVE.gcc.light
        )
        path = tmp_path / "input"
        path.write_bytes(
            b"".join(field.stored(x).to_bytes(size, "little") for x in (point, *a, *b))
        )
        arguments = kind, str(log_n), str(len(a) >> log_n), path
        runs = (
            NATIVE.run(program, *arguments, env={"GFGEN_BACKEND": x}) for x in BEST_AND_PORTABLE
        )
        (text,) = {run.stdout for run in runs}
        return [
            [
                field.loaded(int.from_bytes(line[at : at + size], "little"))
                for at in range(0, len(line), size)
            ]
            for line in map(bytes.fromhex, text.split())
        ]

    return drive


@pytest.mark.parametrize("name", QUICK)
def test_the_self_test_passes(workshop, name):
    check_selftest(workshop, generate(workshop, name), NATIVE.gcc.light)


@pytest.mark.full
@pytest.mark.parametrize("machine", [NATIVE, NEON, WASM], ids=str)
@pytest.mark.parametrize("name", FIELDS)
def test_the_self_test_passes_on_every_back_end(workshop, name, machine):
    library = generate(workshop, name, tuple(machine.backends))
    check_selftest(workshop, library, machine=machine, sample=2)


@pytest.mark.full
@pytest.mark.parametrize("toolchain", [CLANG, SANITIZERS], ids=str)
@pytest.mark.parametrize("name", QUICK)
def test_the_self_test_passes_with_other_compilers(workshop, name, toolchain):
    check_selftest(workshop, generate(workshop, name), toolchain)


@pytest.mark.parametrize(
    "name", [x if x in QUICK else pytest.param(x, marks=pytest.mark.full) for x in FIELDS]
)
def test_the_butterflies_are_proved(workshop, name):
    spec = load_specs(str(workshop.file("field.yaml", spec_text(name))))[0]
    variant = next(variant for variant in VARIANTS if variant.name == "avx2")
    (compilation,) = plan_library(spec, only=variant).compilations
    proofs = prove_routines(compilation.kernels[-1].routines, variant)
    assert [proof for proof in proofs if not proof.proved] == []
    assert {"ntt_split", "ntt_merge", "ntt_scale"} <= {proof.routine for proof in proofs}


def negacyclic_product(a, b, p):
    n = len(a)
    return [sum(a[i] * b[k - i] * (1 if i <= k else -1) for i in range(n)) % p for k in range(n)]


def value_at(coefficients, x, p):
    value = 0
    for c in reversed(coefficients):
        value = (value * x + c) % p
    return value


def test_fips_203(driven):
    """Section 4.3: the remainders modulo X^2 - 17^(2 BitRev7(i) + 1), and their products."""
    q = 3329
    f, g = random_polynomials(q, 256)
    gammas = [pow(17, 2 * reverse(i, 7) + 1, q) for i in range(128)]
    assert gammas[:4] == [17, q - 17, 2761, q - 2761]  # Appendix A

    def remainders(h):
        return [value_at(h[parity::2], gamma, q) for gamma in gammas for parity in (0, 1)]

    product = negacyclic_product(f, g, q)
    expected = [remainders(f), remainders(product), product]
    assert driven("ML-KEM", "negacyclic", 7, f, g, 17) == expected


def test_fips_204(driven):
    """Section 7.5: the values at 1753^(2 BitRev8(i) + 1)."""
    q = 8380417
    v, w = random_polynomials(q, 256)
    points = [pow(1753, 2 * reverse(i, 8) + 1, q) for i in range(256)]
    assert points[:6:2] == [1753, 6444997, 5720892]  # Appendix B, from index 128

    def values(h):
        return [value_at(h, point, q) for point in points]

    product = negacyclic_product(v, w, q)
    assert driven("ML-DSA", "negacyclic", 8, v, w, 1753) == [values(v), values(product), product]


@pytest.mark.parametrize(
    ("name", "log_n", "columns", "shift"),
    [
        ("ML-KEM", 8, 1, 1),
        ("ML-DSA", 13, 1, 1),
        ("BabyBear", 9, 5, 31),
        ("BabyBear", 6, 64, 1),
        ("Goldilocks", 11, 1, 7),
    ],
)
def test_every_value_is_sympy_s(workshop, driven, name, log_n, columns, shift):
    p = generate(workshop, name).spec.field.order
    a, b = random_polynomials(p, columns << log_n)
    found, _, _ = driven(name, "cyclic" if shift == 1 else "coset", log_n, a, b, shift)
    for column in range(columns):
        values = sympy.ntt([c * pow(shift, i, p) for i, c in enumerate(a[column::columns])], p)
        assert found[column::columns] == [values[reverse(i, log_n)] for i in range(2**log_n)]


# From Plonky3 0.9.0-rc.2's Radix2Dit, for the coefficients i^2 + 1: the first values, and a digest.
@pytest.mark.parametrize(
    ("name", "first", "digest"),
    [
        ("BabyBear", [223714600, 273087968, 1377371610], "af13cad603db36e1"),
        (
            "Goldilocks",
            [1465881305088, 3999688061605480444, 16250304095213027287],
            "328f676504703953",
        ),
    ],
)
def test_plonky3_s_values(driven, name, first, digest):
    log_n = 14
    coefficients = [i * i + 1 for i in range(2**log_n)]
    found, _, _ = driven(name, "cyclic", log_n, coefficients, coefficients)
    values = [found[reverse(i, log_n)] for i in range(2**log_n)]
    assert values[:3] == first
    assert hashlib.sha256(" ".join(map(str, values)).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("name", "largest", "in_base"), [("mersenne31_2", 32, 1), ("babybear_4", 29, 27)]
)
def test_an_extension_continues_its_prime_field_s_roots(name, largest, in_base):
    field = load_specs(name)[0].field
    p, roots = field.characteristic, roots_of_unity(field)
    assert len(roots) == largest + 1
    assert roots[in_base] == pow(sympy.primitive_root(p), p >> in_base, p)
    assert [field.sqr(root) for root in roots[1:]] == list(roots[:-1])
    assert all(root < field.neg(root) for root in roots[in_base + 1 :])


def test_a_binary_field_is_sent_to_the_additive_transform(workshop):
    with pytest.raises(GfgenError, match="binary fields take `fft`"):
        workshop.generate("{name: f, kind: tower, bits: 8, kernels: [ntt]}")


def test_the_page_s_example(workshop):
    page = (ROOT / "docs/kernels/ntt.md").read_text()
    spec, program = re.findall(r"(?s)```\w+\n(.*?)```", page)
    library = workshop.generate(spec, ("portable",))
    built = workshop.program([workshop.file("main.c", program)], [library], NATIVE.gcc.light)
    assert NATIVE.run(built).stdout == "3319 + 5x^255\n"
