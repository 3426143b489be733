// Checks a product modulo random irreducible polynomials, with none of the library's arithmetic.
#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <vector>

namespace gfgen::tool {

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

} // namespace gfgen::tool
