// Operands, and products by shifting one bit at a time.
#pragma once

#include "support/catch.hpp"

#include <gfgen/polymul.h>

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

namespace reference {

using Words = std::vector<uint64_t>;

constexpr uint64_t fill = 0xa5a5a5a5a5a5a5a5;
inline const std::vector<polymul_method> methods = {
    POLYMUL_AUTO,         POLYMUL_SCHOOLBOOK, POLYMUL_KARATSUBA, POLYMUL_FROBENIUS64,
    POLYMUL_FROBENIUS128, POLYMUL_KRONECKER,  POLYMUL_SHELLS};
inline const std::vector<polymul_method> transforms(methods.begin() + 3, methods.end());

// The same on every run.
inline std::mt19937_64 &random() {
    static std::seed_seq seed{2, 64};
    static std::mt19937_64 generator(seed);
    return generator;
}

inline Words random_words(size_t n) {
    Words words(n);
    std::generate(words.begin(), words.end(), std::ref(random()));
    return words;
}

inline size_t words_for(size_t bits) {
    return (bits + 63) / 64;
}

inline bool bit(const Words &words, size_t index) {
    return (words[index / 64] >> index % 64 & 1) != 0;
}

inline void flip(Words &words, size_t index) {
    words[index / 64] ^= uint64_t{1} << index % 64;
}

inline Words product(const Words &a, const Words &b) {
    Words c(a.size() + b.size());
    for (size_t i = 0; i < 64 * b.size(); i++) {
        for (size_t j = 0; j < (bit(b, i) ? a.size() : 0); j++) {
            c[i / 64 + j] ^= a[j] << i % 64;
            c[i / 64 + j + 1] ^= a[j] >> 1 >> (63 - i % 64);
        }
    }
    return c;
}

// The library's product, by a method.
inline Words multiplied(const Words &a, const Words &b, polymul_method method) {
    Words c(a.size() + b.size(), fill);
    const polymul_options options{method, nullptr, 0};
    REQUIRE(polymul_with(c.data(), a.data(), a.size(), b.data(), b.size(), &options) == POLYMUL_OK);
    return c;
}

// Catch2 would print both vectors in full.
inline bool same(const Words &a, const Words &b) {
    return a == b;
}

} // namespace reference
