// The buffers that every contender works on, so that all meet the same caches and alignment.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>

constexpr size_t operand_bytes = 16384;

struct alignas(64) Operand : std::array<uint8_t, operand_bytes> {};

class Operands {
  public:
    Operand dst, a, b;

    Operands() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): runs must repeat
        for (Operand *operand : {&dst, &a, &b}) {
            for (uint8_t &byte : *operand) {
                byte = static_cast<uint8_t>(random());
            }
        }
        for (uint8_t &byte : constants_) {
            // Never 0 or 1, which peers take shortcuts for.
            byte = static_cast<uint8_t>(2 + random() % 254);
        }
    }

    // A new constant for each call. Set-up is part of the time, and GF-Complete would otherwise
    // keep the tables of the last one.
    const uint8_t *next_constant() {
        next_ = (next_ + constant_bytes) % constants_.size();
        return &constants_[next_];
    }

  private:
    static constexpr size_t constant_bytes = 16;
    alignas(64) std::array<uint8_t, 32 * constant_bytes> constants_{};
    size_t next_ = 0;
};
