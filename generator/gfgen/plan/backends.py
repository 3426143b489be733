"""The back ends, their variants, and what each vector operation costs on them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

# Costs are in units of one XOR. Shifts and shuffles have about half as many execution ports.
_SHUFFLE = 1.5
_LOGIC = {
    "v_xor": 1.0,
    "v_xor3": 2.0,
    "v_and": 1.0,
    "v_shl64": _SHUFFLE,
    "v_shr64": _SHUFFLE,
    "store": 3.0,  # with its load, counted only by strategies that work in memory
    "v_pin": 0.0,
    "v_pin_in_order": 0.0,
}
_TERNARY = {"v_xor3": 1.0}
_LANES = {
    "shuffle": _SHUFFLE,
    "v_lookup": _SHUFFLE,
    "v_zip_low64": _SHUFFLE,
    "v_zip_high64": _SHUFFLE,
    "v_low_nibbles": 1.0,
    "v_high_nibbles": 1.0 + _SHUFFLE,
    "v_add8": 1.0,
    "v_double_biased": 2.0 + _SHUFFLE,
    "v_sub8": 1.0,
    "v_min8": 1.0,
}
_NIBBLE_MAPS = {"v_map_input": 2.0 + _SHUFFLE, "v_map": 1.0 + 2 * _SHUFFLE}
_GFNI = {"v_map_input": 0.0, "v_map": 1.5, "v_mul_aes": 1.5}
_PORTABLE_BYTES = {"shuffle": 8.0, "v_map_input": 15.0, "v_map": 20.0, "v_mul_aes": 90.0}
_INTEGER_CLMUL = {"v_clmul32": 55.0, "v_clmul": 175.0, "v_low_words": 0.0, "v_high_words": 0.0}


def _clmul(cost: float) -> dict[str, float]:
    """The costs that follow from that of one carry-less product in every lane."""
    return {
        **dict.fromkeys(("v_clmul_ll", "v_clmul_lh", "v_clmul_hl", "v_clmul_hh"), cost),
        "v_clmul": 2 * cost,
        "v_clmul32": 2 * cost + _SHUFFLE,
        "v_low_words": _SHUFFLE,
        "v_high_words": _SHUFFLE,
    }


def _word_clmul(cost: float) -> dict[str, float]:
    """The same on the first word alone, where a product's delay counts as much as its issue."""
    return {**_clmul(cost), "v_clmul32": 2 * cost, "v_low_words": 0.0}


@dataclass(frozen=True)
class Variant:
    """One compilation of the kernels: a back end, with the optional features that it may use."""

    name: str  # the suffix of its C names
    backend: str
    machine: str | None  # X86 or ARM
    isa: str  # its header in lib/gfgen/isa
    vector_bytes: int
    features: tuple[str, ...]
    target: str  # for the compiler's target attribute
    costs: Mapping[str, float] = field(compare=False)  # of the operations that it has

    def has(self, feature: str) -> bool:
        return feature in self.features

    def cost(self, counts: Mapping[str, int]) -> float:
        """The cost of these operations, infinite if it lacks one."""
        return sum(count * self.costs.get(name, math.inf) for name, count in counts.items())


_SHUFFLING = {**_LOGIC, **_LANES, **_NIBBLE_MAPS}
_NEON = {
    **_SHUFFLING,
    "shuffle": 1.0,
    "v_mul_aes": 11.0,
    "v_clmul8": 2.0,
    "v_even_bytes": 1.0,
    "v_odd_bytes": 1.0,
}
_AVX2 = ("SSSE3", "AVX2")
_AVX512 = (*_AVX2, "AVX512", "CLMUL")
_AVX512_TARGET = "avx512f,avx512bw,avx512vl,pclmul"

# Best first. The last variant of a back end needs only what the back end itself needs.
# fmt: off
VARIANTS = (
    Variant("avx512_gfni", "avx512-gfni", "X86", "avx512", 64,
            (*_AVX512, "VPCLMUL", "VBMI", "GFNI"), _AVX512_TARGET + ",vpclmulqdq,avx512vbmi,gfni",
            {**_SHUFFLING, **_TERNARY, **_GFNI, **_clmul(4)}),
    Variant("avx512_vpclmul", "avx512", "X86", "avx512", 64,
            (*_AVX512, "VPCLMUL"), _AVX512_TARGET + ",vpclmulqdq",
            {**_SHUFFLING, **_TERNARY, **_clmul(4)}),
    Variant("avx512", "avx512", "X86", "avx512", 64,
            _AVX512, _AVX512_TARGET,
            {**_SHUFFLING, **_TERNARY, **_clmul(20)}),
    Variant("avx2_gfni", "avx2-gfni", "X86", "avx2", 32,
            (*_AVX2, "CLMUL", "VPCLMUL", "GFNI"), "avx2,pclmul,vpclmulqdq,gfni",
            {**_SHUFFLING, **_GFNI, **_clmul(4)}),
    Variant("avx2_vpclmul", "avx2", "X86", "avx2", 32,
            (*_AVX2, "CLMUL", "VPCLMUL"), "avx2,pclmul,vpclmulqdq",
            {**_SHUFFLING, **_clmul(7)}),
    Variant("avx2_clmul", "avx2", "X86", "avx2", 32,
            (*_AVX2, "CLMUL"), "avx2,pclmul",
            {**_SHUFFLING, **_clmul(13)}),
    Variant("avx2", "avx2", "X86", "avx2", 32,
            _AVX2, "avx2",
            {**_SHUFFLING, **_INTEGER_CLMUL}),
    Variant("ssse3_clmul", "ssse3", "X86", "ssse3", 16,
            ("SSSE3", "CLMUL"), "ssse3,pclmul",
            {**_SHUFFLING, **_clmul(7)}),
    Variant("ssse3", "ssse3", "X86", "ssse3", 16,
            ("SSSE3",), "ssse3",
            {**_SHUFFLING, **_INTEGER_CLMUL}),
    Variant("neon_clmul", "neon", "ARM", "neon", 16,
            ("NEON", "CLMUL"), "+crypto",
            {**_NEON, **_clmul(2)}),
    Variant("neon", "neon", "ARM", "neon", 16,
            ("NEON",), "",
            {**_NEON, **_INTEGER_CLMUL}),
    Variant("portable", "portable", None, "portable", 8,
            (), "",
            {**_LOGIC, **_PORTABLE_BYTES, **_INTEGER_CLMUL, "v_clmul": 100.0}),
)

# One element needs one word of a vector, so a few variants serve all back ends' scalars.
SCALAR_VARIANTS = (
    Variant("word_avx2", "avx2", "X86", "avx2", 32,
            (*_AVX2, "CLMUL"), "avx2,pclmul",
            {**_SHUFFLING, **_word_clmul(3)}),
    Variant("word_pclmul", "ssse3", "X86", "ssse3", 16,
            ("SSSE3", "CLMUL"), "ssse3,pclmul",
            {**_SHUFFLING, **_word_clmul(3)}),
    Variant("word_pmull", "neon", "ARM", "neon", 16,
            ("NEON", "CLMUL"), "+crypto",
            {**_NEON, **_word_clmul(1)}),
    Variant("word", "portable", None, "portable", 8,
            (), "",
            VARIANTS[-1].costs),
)
# fmt: on

BACKEND_NAMES = ("portable", "ssse3", "avx2", "avx2-gfni", "avx512", "avx512-gfni", "neon")
