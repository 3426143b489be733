"""Each strategy is right wherever it is offered, and the planner takes the fitting one."""

import pytest

from generated.harness import check_selftest
from gfgen.algebra.extension import find_extension
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.tower import tower_field
from gfgen.pipeline import plan_library
from gfgen.plan.backends import VARIANTS
from gfgen.plan.planner import plan_variant
from gfgen.spec import load_specs
from support.machines import NATIVE, NEON, SHARES, TIGERLAKE

VARIANT = {variant.name: variant for variant in VARIANTS}


def field_of(name):
    return load_specs(name)[0].field


def tower_extension(bits, degree):
    modulus = find_extension(tower_field(bits), degree).modulus
    terms = " + ".join(f"{c:#x}*X^{power}" for power, c in enumerate(modulus) if c)
    return f"kind: extension, base: gf2_{bits}_tower, modulus: {terms}"


def full(*values):
    return pytest.param(*values, marks=pytest.mark.full)


OVER_GF2_24 = (
    "kind: extension, base: {kind: extension, base: gf2_8_tower, modulus: Y^3 + 0x02},"
    " modulus: X^16 + 0x02*X^3 + X + 0x10"
)
FORCED = [
    # The coset has 1, 4, 8 and 32 of the subspace's 8, 8, 8 and 64 points.
    ("fft_planes", tower_extension(8, 5)),
    ("fft_planes", tower_extension(8, 6)),
    full("fft_planes", tower_extension(8, 8)),
    full("fft_planes", tower_extension(8, 48)),
    full("fft_planes", OVER_GF2_24),
    full("fft_planes", tower_extension(16, 5)),
    full("fft_slices", tower_extension(8, 6)),
    full("fft_slices", tower_extension(8, 48)),
    full("bit_slices", "kind: polynomial, modulus: [33, 13, 0]"),
    full("bit_slices", "kind: cantor, bits: 16"),
    full("bit_slices", tower_extension(8, 16)),
    full("carryless", "kind: tower, bits: 8"),
    full("carryless", "kind: tower, bits: 32"),
    full("planes", "kind: polynomial, bits: 40, modulus: smallest"),
    full("residues", "kind: polynomial, bits: 31, modulus: smallest"),
]


@pytest.mark.parametrize("machine", [NATIVE, *map(full, list(SHARES)[1:])], ids=str)
@pytest.mark.parametrize(("strategy", "definition"), FORCED)
def test_a_forced_strategy_is_right(workshop, machine, strategy, definition):
    backend = machine.backends[0]
    library = workshop.generate(
        f"{{name: f, {definition}, backends: [{backend}]}}", prefer=strategy
    )
    for plan in plan_library(library.spec, strategy).vectors:
        assert (plan.slices or plan.product).strategy == strategy
    check_selftest(workshop, library, machine=machine, backends=[backend])


@pytest.mark.full
@pytest.mark.parametrize(
    ("strategy", "definition", "machine", "backend"),
    [
        ("byte_polynomials", "kind: polynomial, modulus: [5, 2, 0]", NEON, "neon"),
        ("byte_polynomials", "kind: cantor, bits: 16", NEON, "neon"),
        ("byte_polynomials", "kind: polynomial, modulus: [33, 13, 0]", NEON, "neon"),
        ("nibbles", "kind: tower, bits: 8", NEON, "neon"),
        ("pairs", "kind: polynomial, modulus: 0x1100b", NEON, "neon"),
        ("pairs", "kind: polynomial, modulus: 0x1002d", TIGERLAKE, "avx512"),
        ("word_chains", tower_extension(64, 3), TIGERLAKE, "avx2"),
        ("word_chains", "kind: tower, bits: 256", TIGERLAKE, "avx2"),
    ],
)
def test_a_strategy_of_some_back_ends_is_right(workshop, strategy, definition, machine, backend):
    library = workshop.generate(
        f"{{name: f, {definition}, backends: [{backend}]}}", prefer=strategy
    )
    best = plan_library(library.spec, strategy).vectors[0]
    assert best.product.strategy == strategy
    check_selftest(workshop, library, machine=machine, backends=[backend], sample=8)


@pytest.mark.parametrize(
    ("name", "variant", "product", "scales_by_maps", "sliced"),
    [
        ("gf2_4_tower", "avx2", "logarithms", True, False),
        ("gf2_8_raid", "avx512_gfni", "aes_planes", True, False),
        ("gf2_8_raid", "portable", "doublings", True, True),
        ("gf2_8_tower", "portable", "aes_planes", True, True),
        ("gf2_8_raid", "avx2", "nibbles", True, False),
        ("gf2_8_tower", "avx2", "nibble_planes", True, False),
        ("gf2_16_par2", "neon", "byte_polynomials", True, False),
        ("gf2_16_par2", "avx2_vpclmul", "pairs", True, False),
        ("gf2_128_tower", "avx2_vpclmul", "words_lookup_factors", True, False),
        ("gf2_128_bytes", "ssse3", "nibble_planes", True, False),
        ("gf2_256_bytes", "ssse3", "nibble_fft", False, False),
        ("gf2_13_mceliece", "avx2_gfni", "aes_residues", True, False),
        ("gf2_64", "avx2_vpclmul", "carryless_lookup_factors", False, False),
        ("gf2_128", "avx512_gfni", "lanes_karatsuba", False, False),
        ("gf2_128_ghash", "avx512_gfni", "lanes_karatsuba", False, False),
        ("gf2_128_binius", "avx512_gfni", "aes_planes", True, False),
        ("gf2_128_tower", "ssse3_clmul", "nibble_planes", True, False),
        ("gf2_384_bytes", "ssse3", "nibble_fft", False, False),
    ],
)
def test_the_choice(name, variant, product, scales_by_maps, sliced):
    plan = plan_variant(field_of(name), VARIANT[variant])
    assert (plan.product.key, bool(plan.maps), bool(plan.slices)) == (
        product,
        scales_by_maps,
        sliced,
    )


def test_an_unbundled_modulus_costs_what_a_bundled_one_does():
    variant = VARIANT["avx512_gfni"]
    unbundled = PolynomialField(1 << 128 | 1 << 29 | 1 << 27 | 1 << 2 | 1)
    counts = [plan_variant(f, variant).product.counts for f in (unbundled, field_of("gf2_128"))]
    assert counts[0] == counts[1]


def test_a_variant_that_gains_nothing_shares_its_kernels():
    names = [plan.variant.name for plan in plan_library(load_specs("gf2_8_tower")[0]).vectors]
    x86 = ["avx512_gfni", "avx512", "avx2_gfni", "avx2", "ssse3"]
    assert names == [*x86, "neon", "wasm_simd128", "portable"]
