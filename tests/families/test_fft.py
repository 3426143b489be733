"""The fft and bitpoly families: their self-tests on every machine, and the model's own values."""

import ctypes
import random

import pytest

from generated.harness import check_library, check_selftest
from gfgen.algebra.cantor import cantor_basis
from gfgen.algebra.linear import LinearMap
from gfgen.errors import GfgenError
from support import ROOT
from support.machines import BACKENDS, NATIVE, NEON, SHARES, TIGERLAKE
from support.process import run
from support.toolchains import CLANG, GCC, SANITIZERS

FIELDS = {
    "gf2": "kind: tower, bits: 1",
    "tower2": "kind: tower, bits: 2",
    "tower4": "kind: tower, bits: 4",
    "raid8": "kind: polynomial, modulus: 0x11d",
    "normal8": "kind: basis, over: gf2_8_aes, normal: 0x20",
    "three": "kind: polynomial, modulus: [3, 1, 0]",
    "extension6": "kind: extension, base: gf2_2_tower, modulus: X^3 + 2",
    "mceliece12": "kind: polynomial, modulus: [12, 3, 0]",
    "mceliece13": "kind: polynomial, modulus: [13, 4, 3, 1, 0]",
    "normal12": "kind: basis, over: gf2_12_mceliece, normal: 0x202",
    "cantor16": "kind: cantor, over: gf2_16_par2",
    "extension16": "kind: extension, base: gf2_8_raid, modulus: X^2 + 0x08*X + 1",
    "binius32": "kind: tower, bits: 32, family: wiedemann",
    "polynomial32": "kind: polynomial, bits: 32, modulus: smallest",
    "tower64": "kind: tower, bits: 64",
    "tower128": "kind: tower, bits: 128",
    "polynomial256": "kind: polynomial, bits: 256, modulus: smallest",
    "polynomial512": "kind: polynomial, bits: 512, modulus: smallest",
}
APPLICATION_FIELDS = sorted((ROOT / "apps/polymul/fields").glob("*.yaml"))


def spec(name, backends=BACKENDS, kernels="fft"):
    listed = ", ".join(backends)
    return f"{{name: {name}, {FIELDS[name]}, kernels: [{kernels}], backends: [{listed}]}}"


@pytest.mark.parametrize(
    ("name", "machine"),
    [
        ("tower4", NATIVE),
        ("mceliece12", NATIVE),
        ("polynomial256", NATIVE),
        ("cantor16", NEON),
        ("binius32", TIGERLAKE),
    ],
    ids=str,
)
def test_selftest_on_the_best_backend(workshop, name, machine):
    best = machine.backends[:1]
    toolchain = GCC.light if machine is NATIVE else machine.gcc
    check_selftest(workshop, workshop.generate(spec(name, best)), toolchain, machine, best)


@pytest.mark.full
@pytest.mark.parametrize("machine", SHARES, ids=str)
@pytest.mark.parametrize(
    "source",
    [*map(spec, FIELDS), *APPLICATION_FIELDS],
    ids=[*FIELDS, *(path.stem for path in APPLICATION_FIELDS)],
)
def test_selftest_on_every_backend(workshop, source, machine):
    check_library(workshop, workshop.generate(source), machine)


@pytest.mark.full
@pytest.mark.parametrize("toolchain", [CLANG, SANITIZERS], ids=str)
@pytest.mark.parametrize(
    "source",
    [
        spec("raid8", NATIVE.backends),
        spec("tower128", NATIVE.backends),
        spec("gf2", NATIVE.backends, "{bitpoly: {parts: [words]}}"),
    ],
    ids=["raid8", "tower128", "words alone"],
)
def test_selftest_under_clang(workshop, source, toolchain):
    check_selftest(workshop, workshop.generate(source), toolchain)


@pytest.fixture(scope="module")
def loaded(workshop, tmp_path_factory):
    """A field whose one is not 0x01, with its model and its library."""
    library = workshop.generate(spec("normal8", NATIVE.backends[:1]))
    path = tmp_path_factory.mktemp("fft") / "library.so"
    run("cc", "-O1", "-shared", "-fPIC", "-I", library.folder, library.source, "-o", path)
    return library.spec.field, ctypes.CDLL(str(path))


def novel_value(field, coefficients, x):
    """The sum of coefficients[j] * X_j(x), from the definition."""
    products = [field.one]
    while len(products) < len(coefficients):
        products += [field.mul(product, x) for product in products]
        x = field.sqr(x) ^ x
    total = 0
    for coefficient, product in zip(coefficients, products, strict=False):
        total ^= field.mul(coefficient, product)
    return total


@pytest.mark.parametrize("log_n", range(9))
def test_values_are_those_of_the_novel_basis_on_the_coset(loaded, log_n):
    field, library = loaded
    point = LinearMap(cantor_basis(field), field.bits)
    coefficients = random.Random(log_n).randbytes(2**log_n)
    shift = 0xC7
    data = ctypes.create_string_buffer(coefficients, len(coefficients))
    assert library.normal8_fft(data, log_n, shift) == 0
    assert list(data.raw) == [
        novel_value(field, coefficients, shift ^ point(t)) for t in range(2**log_n)
    ]
    assert library.normal8_ifft(data, log_n, shift) == 0
    assert data.raw == coefficients


def test_a_transform_longer_than_the_field_is_refused(loaded):
    _, library = loaded
    data = ctypes.create_string_buffer(b"\x07" * 512, 512)
    assert library.normal8_fft(data, 9, 0) == library.normal8_ifft(data, 9, 0) == -1
    assert data.raw == b"\x07" * 512


@pytest.mark.parametrize(
    ("na", "nb"), [(0, 4), (1, 1), (47, 90), (129, 128), (129, 129), (48, 700)]
)
def test_products_of_any_length(loaded, na, nb):
    field, library = loaded
    a, b = (random.Random(n).randbytes(n) for n in (na, nb))
    expected = [0] * (na + nb - 1 if na else 0)
    for i, x in enumerate(a):
        for j, term in enumerate(map(field.times(x), b)):
            expected[i + j] ^= term
    sizes = ctypes.c_size_t(na), ctypes.c_size_t(nb)
    scratch = ctypes.create_string_buffer(library.normal8_poly_mul_scratch(*sizes))
    c = ctypes.create_string_buffer(b"\xa5" * (len(expected) + 1), len(expected) + 1)
    library.normal8_poly_mul(c, a, sizes[0], b, sizes[1], scratch)
    assert list(c.raw) == [*expected, 0xA5]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kind: polynomial, modulus: [17, 3, 0], kernels: [fft]", "power of two, not 17"),
        ("kind: tower, bits: 8, kernels: [{fft: {radix: 4}}]", "takes no options"),
        ("kind: tower, bits: 8, kernels: [bitpoly]", "one option, `parts`"),
        ("kind: tower, bits: 8, kernels: [{bitpoly: {parts: [toom]}}]", "no part 'toom'"),
        ("kind: tower, bits: 8, kernels: [{bitpoly: {parts: [section]}}]", "64 or 128 bits"),
        ("kind: tower, bits: 32, kernels: [{bitpoly: {parts: [shell]}}]", "needs gf2_8_aes"),
    ],
)
def test_unsuitable_specs_are_refused(workshop, text, message):
    with pytest.raises(GfgenError, match=message):
        workshop.generate(f"{{name: refused, {text}}}")


LONG_TRANSFORM = """
#include "f.h"
#include <string.h>
static f_t input[1 << LOG], shifted[1 << LOG], unshifted[1 << LOG];
int main(void) {
    for (size_t i = 0; i < 1 << LOG; i++) {
        input[i] = shifted[i] = unshifted[i] = (f_t)(i * 0x9e3779b97f4a7c15 ^ i >> 3);
    }
    int wrong = f_fft(shifted, LOG, 0) | f_fft_unshifted(unshifted, LOG);
    wrong |= memcmp(shifted, unshifted, sizeof input) | f_ifft_unshifted(unshifted, LOG);
    return (wrong | memcmp(input, unshifted, sizeof input)) != 0;
}
"""


@pytest.mark.parametrize(("bits", "log_n"), [(16, 16), (64, 22)])
def test_an_unshifted_transform_whose_constants_outgrow_the_subfields(workshop, bits, log_n):
    definition = f"{{name: f, kind: tower, bits: {bits}, kernels: [fft]}}"
    library = workshop.generate(definition, NATIVE.backends[:1])
    source = workshop.file("long_transform.c", f"#define LOG {log_n}{LONG_TRANSFORM}")
    NATIVE.run(workshop.program([source], [library], GCC.light))
