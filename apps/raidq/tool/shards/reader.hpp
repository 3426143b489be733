// Reads a set's shards batch by batch, and restores stripes from the chunks that prove sound.
#pragma once

#include "shards/batch.hpp"
#include "shards/discover.hpp"
#include "support/ranges.hpp"

namespace raidq {

enum class Depth : uint8_t {
    data,       // reads only as many shards as it takes to restore the file
    everything, // reads every file, and recomputes every chunk and seal
};

class ShardReader {
  public:
    struct Shard {
        unsigned index;
        StoredFile file;
        Ranges bad_stripes;
    };

    ShardReader(const ShardSet &set, Depth depth);

    // Stripes from here on lie past the end of every file, whatever size the header claims.
    [[nodiscard]] uint64_t reachable_stripes() const;
    // Reads the batch that follows the last one.
    void load_next();
    // Restores a stripe of the batch and checks it against its digest, or adds it to `shortfall`.
    void restore(uint64_t stripe, Ranges &shortfall);

    [[nodiscard]] Batch &batch() {
        return batch_;
    }
    // In the order of the set's files.
    [[nodiscard]] std::vector<Shard> &shards() {
        return shards_;
    }

  private:
    // A chunk of the batch, and the file that supplied it.
    struct Chunk {
        Shard *supplier = nullptr;
        uint64_t hash = 0;
        uint64_t digest = 0;
    };

    Chunk &chunk(unsigned index, uint64_t stripe);
    [[nodiscard]] bool is_needed(unsigned index);
    void load_shard(Shard &shard, uint8_t *records);
    void reseal(uint64_t stripe, uint64_t digest);

    const SetInfo &set_;
    Depth depth_;
    Code code_;
    Batch batch_;
    std::vector<Shard> shards_;
    std::vector<Chunk> chunks_;
    std::vector<uint64_t> hashes_; // of the stripe being restored
    Bytes spare_;                  // for a second copy of a shard
};

} // namespace raidq
