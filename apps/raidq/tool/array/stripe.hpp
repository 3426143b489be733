// One stripe of an array in memory: a chunk of each member, then a chunk of each parity file.
#pragma once

#include "array/format.hpp"
#include "support/buffer.hpp"

namespace raidq {

class Stripe {
  public:
    explicit Stripe(const ArrayState &state)
        : memory_(size_t{state.code.blocks()} * state.chunk_size), chunks_(state.code.blocks()) {
        for (size_t block = 0; block < chunks_.size(); block++) {
            chunks_[block] = &memory_[block * state.chunk_size];
        }
    }
    Stripe(const Stripe &) = delete;
    Stripe &operator=(const Stripe &) = delete;

    [[nodiscard]] uint8_t *const *chunks() const {
        return chunks_.data();
    }
    [[nodiscard]] uint8_t *chunk(size_t block) const {
        return chunks_[block];
    }

  private:
    Buffer memory_;
    std::vector<uint8_t *> chunks_;
};

} // namespace raidq
