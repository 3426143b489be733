// Identities and checksums, as docs/raidq-formats.md defines them.
#pragma once

#include "support/bytes.hpp"

#include <array>

namespace raidq {

struct Id {
    std::array<uint8_t, 16> bytes{};

    static Id random();
    static Id read(ByteReader &reader);
    void write(ByteWriter &writer) const;
    [[nodiscard]] std::string text() const;
    // Enough digits to tell sets apart in a message, and to give to --set.
    [[nodiscard]] std::string short_text() const {
        return text().substr(0, 8);
    }
    bool operator==(const Id &other) const {
        return bytes == other.bytes;
    }
};

// XXH3, 64 bits, seed 0.
uint64_t hash_bytes(const uint8_t *bytes, size_t size);
// The same over little-endian words.
uint64_t hash_words(const std::vector<uint64_t> &words);

// Binds a chunk's hash to its set, its position and the contents of its stripe. Hashing in two
// steps lets a reader try every index for the price of one pass over the chunk.
uint64_t chunk_tag(const Id &set, unsigned index, uint64_t stripe, uint64_t stripe_digest,
                   uint64_t chunk_hash);

} // namespace raidq
