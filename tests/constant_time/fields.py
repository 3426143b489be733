"""The fields under test: few and small, since each is compiled for every setting.

test_coverage.py fails unless they take every strategy and every template between them.
"""

from dataclasses import dataclass

from support import ROOT


@dataclass(frozen=True)
class Choice:
    definition: str
    prefer: str | None = None  # a strategy that only much larger fields take of their own accord


_CHECKSUMS = "{blocks: {checksums: {three: [1, 2, %s]}}}"
# It has 16th roots of unity, so that transforms within the prime field are not trivial.
_OVER_241 = "kind: extension, base: {kind: prime, p: 241}, modulus:"

# Applications' fields, as they stand in generated/.
SHIPPED = sorted(path.name for path in (ROOT / "generated").iterdir() if path.is_dir())
CHOSEN_SHIPPED = ["rainbow_gf16", "polymul_gf32", "polymul_gf64", "raidq_many"]

OWN = {
    "bit": Choice("kind: tower, bits: 1"),
    "byte": Choice(
        "kind: polynomial, modulus: 0x11d, isomorphisms: [gf2_8_aes],"
        f" kernels: [codes, matrix, {_CHECKSUMS % '0x85'}]"
    ),
    "byte_pairs": Choice(
        "kind: extension, base: gf2_8_raid, modulus: X^2 + 0x08*X + 1,"
        " kernels: [blocks, evaluation, sliced]"
    ),
    "residues": Choice(
        "kind: polynomial, modulus: [12, 3, 0], kernels: [fft, matrix, polynomials, quadratic]"
    ),
    "fft_planes": Choice(
        "kind: extension, base: gf2_8_aes, modulus: X^5 + X^2 + 1", prefer="fft_planes"
    ),
    "words": Choice(
        "kind: polynomial, modulus: [67, 5, 2, 1, 0],"
        " kernels: [roots, {powers: {cube: 3, undo: {root: 3}}}]"
    ),
    "pairs": Choice("kind: polynomial, modulus: 0x1100b, backends: [avx2, neon]", prefer="pairs"),
    "lanes": Choice("kind: polynomial, modulus: [128, 7, 2, 1, 0], kernels: [sliced]"),
    "word_chains": Choice(
        "kind: extension, base: gf2_64, modulus: X^2 + X + 0x2000000000000000,"
        " kernels: [block_fft],"
        " backends: [avx2, avx2-gfni, avx512, avx512-gfni]",  # the others are not offered it
        prefer="word_chains",
    ),
    "halved_maps": Choice(
        "kind: tower, bits: 64, kernels: [fft], backends: [avx2, avx2-gfni, neon]"
    ),
    "narrow_prime": Choice(f"kind: prime, p: 31, kernels: [matrix, quadratic, {_CHECKSUMS % 3}]"),
    "wide_prime": Choice("kind: prime, p: 40961, kernels: [matrix, polynomials, roots]"),
    "lazy_butterflies": Choice("kind: prime, p: 8380417, kernels: [ntt]"),
    "prime_31": Choice("kind: prime, p: 2^31 - 2^27 + 1, form: montgomery, kernels: [matrix]"),
    "mersenne": Choice("kind: prime, p: 2^31 - 1"),
    "prime_62": Choice("kind: prime, p: 3830998008358557161"),
    "by_halves": Choice("kind: prime, p: 2^62 - 57, form: montgomery, backends: [avx2, neon]"),
    "prime_64": Choice("kind: prime, p: 2^64 - 2^32 + 1"),
    "odd_lanes": Choice(
        "kind: extension, base: {kind: prime, p: 31}, modulus: t^3 - 3, backends: [portable],"
        " kernels: [codes, {groebner: {variables: 2}}]"
    ),
    "schoolbook": Choice("kind: extension, base: {kind: prime, p: 251}, modulus: t^3 + t + 4"),
    "odd_tower": Choice(
        "kind: extension, base: {kind: extension, base: gf31, modulus: t^2 - 3},"
        " modulus: X^3 + X + 3, backends: [avx2, neon]",
        prefer="karatsuba",
    ),
    "odd_extension": Choice(
        f"{_OVER_241} t^2 - 7, kernels: [codes, evaluation, matrix, ntt, sliced],"
        f" isomorphisms: [{{as: other, to: {{{_OVER_241} t^2 - 14}}}}]"
    ),
}


CHOSEN = [*OWN, *CHOSEN_SHIPPED]


def generate(workshop, name):
    choice = OWN[name]
    return workshop.generate(f"{{name: {name}, {choice.definition}}}", prefer=choice.prefer)
