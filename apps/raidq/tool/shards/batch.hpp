// Consecutive stripes in memory, laid out as in the shards, so that each shard takes one transfer.
#pragma once

#include "shards/format.hpp"
#include "support/buffer.hpp"

namespace raidq {

class Batch {
  public:
    // `set` must outlive the batch. Its file size may still grow, as when a pipe is encoded.
    explicit Batch(const SetInfo &set);

    // How many stripes fit; a few MiB at most, whatever the code.
    static size_t capacity_for(const SetInfo &set);
    [[nodiscard]] size_t capacity() const {
        return capacity_;
    }
    [[nodiscard]] uint64_t first() const {
        return first_;
    }
    [[nodiscard]] uint64_t end() const {
        return end_;
    }
    void move_to(uint64_t first, uint64_t end);

    [[nodiscard]] uint8_t *record(unsigned index, uint64_t stripe);
    // The k + m chunks of a stripe, valid until the next call.
    [[nodiscard]] uint8_t *const *chunks(uint64_t stripe);

    // Deals a stripe's bytes of the file out to its data chunks, and the reverse.
    void scatter(uint64_t stripe, const uint8_t *bytes);
    void gather(uint64_t stripe, uint8_t *bytes);

    // Computes the checksum chunks and all the seals from the data chunks. `hashes` holds those of
    // the data chunks, and receives the rest.
    void seal(const Code &code, uint64_t stripe, uint64_t *hashes);

    // Writes one shard's records of the stripes before `end` to their place in its file.
    void write(unsigned index, uint64_t end, const File &shard);

  private:
    const SetInfo &set_;
    size_t capacity_;
    size_t shard_stride_;
    uint64_t first_ = 0;
    uint64_t end_ = 0;
    Buffer memory_;
    std::vector<uint8_t *> chunks_;
};

// Writes both headers of a shard.
void write_shard_headers(const SetInfo &set, unsigned index, const File &shard);

} // namespace raidq
