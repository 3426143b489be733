// One stripe in memory: a chunk of each data block, then a chunk of each checksum.
#pragma once

#include "support/buffer.hpp"
#include "support/code.hpp"

namespace raidq {

class Stripe {
  public:
    Stripe(const CodeSpec &code, size_t chunk_size)
        : memory_(code.blocks() * chunk_size), chunks_(code.blocks()) {
        for (size_t block = 0; block < chunks_.size(); block++) {
            chunks_[block] = &memory_[block * chunk_size];
        }
    }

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
