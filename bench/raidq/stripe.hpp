// The blocks that both libraries work on.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

using Operation = std::function<void()>;

// k + m blocks, the first on a page boundary and each `gap` bytes after the end of the one before.
class Stripe {
  public:
    Stripe(unsigned data_blocks, unsigned checksum_blocks, size_t block_bytes, size_t gap)
        : k(data_blocks), m(checksum_blocks), len(block_bytes),
          memory_(((k + m) * (len + gap) + PAGE) / sizeof(uint64_t)), blocks_(k + m) {
        uint64_t state = 0;
        for (uint64_t &word : memory_) {
            state = state * 6364136223846793005U + 1442695040888963407U;
            word = state;
        }
        auto *start = reinterpret_cast<uint8_t *>(memory_.data());
        start += (0 - reinterpret_cast<uintptr_t>(start)) % PAGE;
        for (size_t i = 0; i < blocks_.size(); i++) {
            blocks_[i] = start + i * (len + gap);
        }
    }
    uint8_t **blocks() {
        return blocks_.data();
    }
    uint8_t **checksums() {
        return blocks_.data() + k;
    }

    const unsigned k;
    const unsigned m;
    const size_t len;

  private:
    static constexpr size_t PAGE = 4096;
    std::vector<uint64_t> memory_;
    std::vector<uint8_t *> blocks_;
};
