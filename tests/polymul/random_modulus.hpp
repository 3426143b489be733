// Checks a product modulo random irreducible polynomials, with none of the library's arithmetic.
#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

namespace reference {

// Arithmetic modulo a random irreducible polynomial of degree 64.
class RandomModulus {
  public:
    explicit RandomModulus(std::mt19937_64 &random);

    // A wrong product of n words passes with a probability below n / 2^57.
    [[nodiscard]] bool confirms(const std::vector<uint64_t> &product,
                                const std::vector<uint64_t> &a,
                                const std::vector<uint64_t> &b) const;

  private:
    [[nodiscard]] uint64_t multiply(uint64_t a, uint64_t b) const;
    [[nodiscard]] bool is_irreducible() const;
    [[nodiscard]] uint64_t reduce(const std::vector<uint64_t> &words) const;

    uint64_t tail_ = 0; // the modulus less x^64
    // For each byte of a residue, its values times x^64.
    std::array<std::array<uint64_t, 256>, 8> shifted_{};
};

inline RandomModulus::RandomModulus(std::mt19937_64 &random) {
    do {
        tail_ = random() | 1;
    } while (!is_irreducible());
    for (size_t byte = 0; byte < shifted_.size(); byte++) {
        for (uint64_t value = 0; value < 256; value++) {
            shifted_[byte][value] = multiply(value << (8 * byte), tail_);
        }
    }
}

inline uint64_t RandomModulus::multiply(uint64_t a, uint64_t b) const {
    uint64_t product = 0;
    for (int bit = 63; bit >= 0; bit--) {
        product = (product << 1) ^ ((product >> 63) * tail_);
        product ^= (b >> bit & 1) * a;
    }
    return product;
}

// If x^(2^64) = x, the factors are distinct and their degrees divide 64. Were there several, their
// degrees would divide 32, and x^(2^32) would be x too.
inline bool RandomModulus::is_irreducible() const {
    const uint64_t x = 2;
    uint64_t power = x;
    for (int squarings = 1; squarings <= 64; squarings++) {
        power = multiply(power, power);
        if (squarings == 32 && power == x) {
            return false;
        }
    }
    return power == x;
}

inline uint64_t RandomModulus::reduce(const std::vector<uint64_t> &words) const {
    uint64_t residue = 0;
    for (size_t i = words.size(); i-- > 0;) {
        uint64_t next = words[i];
        for (size_t byte = 0; byte < shifted_.size(); byte++) {
            next ^= shifted_[byte][residue >> (8 * byte) & 0xff];
        }
        residue = next;
    }
    return residue;
}

inline bool RandomModulus::confirms(const std::vector<uint64_t> &product,
                                    const std::vector<uint64_t> &a,
                                    const std::vector<uint64_t> &b) const {
    return reduce(product) == multiply(reduce(a), reduce(b));
}

} // namespace reference
