"""The blocks family: its options, the recurrences that it picks, and its kernels everywhere."""

import pytest

from generated.harness import check_library, check_selftest
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.errors import GfgenError
from gfgen.families import FAMILIES
from gfgen.plan.backends import VARIANTS
from gfgen.plan.checksums import plan_checksums
from support import ROOT
from support.machines import NATIVE, NEON, SHARES, TIGERLAKE
from support.toolchains import CLANG, GCC, SANITIZERS

HERE = ROOT / "tests/families/blocks"
RAID = PolynomialField(0x11D)
RAIDQ = ExtensionField(RAID, (1, 0x08, 1))

# A definition, and lists of generators that between them take every kind of kernel.
FIELDS = {
    "bit": ("kind: tower, bits: 1", "{parity: [1]}"),
    "nibble": ("kind: tower, bits: 4", "{a: [1, 2, 0xf]}"),
    "aes": ("kind: polynomial, modulus: 0x11b", "{a: [3, 2, 0xfa, 1, 5, 6, 7, 8]}"),
    "normal8": ("kind: basis, over: gf2_8_aes, normal: 0x20", "{a: [0xff, 1]}"),
    "bits12": ("kind: polynomial, bits: 12, modulus: smallest", "{a: [1, 2, 0x800]}"),
    "par2": ("kind: polynomial, modulus: 0x1100b", "{a: [2, 0xbeef], b: [1]}"),
    "tower16": ("kind: tower, bits: 16", "{a: [0x100, 0xbeef, 7], b: [2, 3]}"),
    "bits24": ("kind: polynomial, bits: 24, modulus: smallest", "{a: [1, 2]}"),
    "tower32": ("kind: tower, bits: 32", "{a: [1, 0x53, 0x100, 0xdeadbeef]}"),
    "cantor64": ("kind: cantor, bits: 64", "{a: [0x123456789, 1]}"),
    "tower128": ("kind: tower, bits: 128", "{a: [1, 0x53], b: [0x10000000000000001]}"),
    "nist163": ("kind: polynomial, modulus: [163, 7, 6, 3, 0]", "{a: [1, 2]}"),
    "plain571": ("kind: polynomial, modulus: [571, 10, 5, 2, 0]", "{}"),
}


def spec_of(name, backends=None):
    definition, lists = FIELDS[name]
    only = f", backends: [{', '.join(backends)}]" if backends else ""
    return f"{{name: {name}, {definition}, kernels: [{{blocks: {{checksums: {lists}}}}}]{only}}}"


def generate(workshop, spec):
    library = workshop.generate(spec)
    assert "blocks_self_test();" in (library.folder / "check/selftest.c").read_text()
    return library


@pytest.mark.parametrize("name", ["nibble", "bits24", "nist163"])
def test_kernels_on_the_best_back_end(workshop, name):
    best = NATIVE.backends[:1]
    check_selftest(workshop, generate(workshop, spec_of(name, best)), GCC.light)


@pytest.mark.parametrize(
    ("machine", "backend"), [(NEON, "neon"), (TIGERLAKE, "avx512-gfni")], ids=str
)
def test_the_default_raidq_kernel_on_other_machines(workshop, machine, backend):
    spec = (HERE / "field.yaml").read_text() + f"backends: [{backend}]\n"
    check_selftest(workshop, generate(workshop, spec), machine=machine, backends=[backend])


EVERY_SPEC = {name: spec_of(name) for name in FIELDS} | {
    path.stem: path for path in sorted(ROOT.glob("apps/raidq/fields/*.yaml"))
}


@pytest.mark.full
@pytest.mark.parametrize("machine", SHARES, ids=str)
@pytest.mark.parametrize("name", EVERY_SPEC)
def test_kernels_on_every_back_end(workshop, name, machine):
    check_library(workshop, generate(workshop, EVERY_SPEC[name]), machine)


@pytest.mark.full
@pytest.mark.parametrize("toolchain", [CLANG, SANITIZERS], ids=str)
@pytest.mark.parametrize("name", ["raidq_gf8", "raidq_gf16", "bits24", "nist163"])
def test_kernels_from_clang(workshop, name, toolchain):
    check_selftest(workshop, generate(workshop, EVERY_SPEC[name]), toolchain)


@pytest.mark.parametrize(
    ("variant", "fourth", "expected"),
    [
        ("avx2", 0x0100, ["Bytewise", "Doubling", "Doubling", "Planes"]),
        ("avx2", 0x6E40, ["Bytewise", "Doubling", "Doubling", "Quadratic"]),
        ("avx512_gfni", 0x0100, ["Bytewise", "Bytewise", "Bytewise", "Quadratic"]),
    ],
)
def test_the_cheapest_recurrences_are_chosen(variant, fourth, expected):
    (chosen,) = (candidate for candidate in VARIANTS if candidate.name == variant)
    kernel = plan_checksums(RAIDQ, "q", [1, 0x02, 0x85, fourth], chosen)
    assert [type(recurrence).__name__ for recurrence in kernel.recurrences] == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"generators": [1]}, "'generators' is not an option"),
        ({"checksums": [1, 2]}, "must give names to lists"),
        ({"checksums": {"a b": [1]}}, "cannot end the name of a C function"),
        ({"checksums": {"*/\n": [1]}}, "cannot end the name of a C function"),
        ({"checksums": {"a" * 33: [1]}}, "cannot end the name of a C function"),
        ({"checksums": {"a": 1}}, "list of 1 to 8 generators"),
        ({"checksums": {"a": []}}, "list of 1 to 8 generators"),
        ({"checksums": {"a": list(range(1, 10))}}, "list of 1 to 8 generators"),
        ({"checksums": {"a": [1, "x"]}}, "'x' of `a` is not a number"),
        ({"checksums": {"a": [0]}}, "not a nonzero element"),
        ({"checksums": {"a": [0x100]}}, "not a nonzero element of GF"),
        ({"checksums": {"a": [2, 1, 2]}}, "0x2 stands twice"),
        ({"checksums": {f"a{i}": [1] for i in range(17)}}, "the limit is 16"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(GfgenError, match=cause):
        FAMILIES["blocks"](RAID, options)


@pytest.mark.parametrize(
    "options",
    [
        {"x" * 5000: 1},
        {"checksums": {"x" * 5000: [1]}},
        {"checksums": {"a": ["x" * 5000]}},
        {"checksums": {"a": [[1] * 5000]}},
    ],
)
def test_a_refusal_quotes_only_the_ends_of_a_long_value(options):
    with pytest.raises(GfgenError, match=r"\.\.\.") as refusal:
        FAMILIES["blocks"](RAID, options)
    assert len(str(refusal.value)) < 200
