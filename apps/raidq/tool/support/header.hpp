// The envelope that both stored formats put round their headers: magic, version, fields, zeros and
// a checksum, at the start of a file and again at its end.
#pragma once

#include "support/files.hpp"

namespace raidq {

struct HeaderFormat {
    uint64_t magic;
    uint16_t version;
    size_t size;

    // A writer that holds the magic and the version, for the fields to follow.
    [[nodiscard]] ByteWriter begin() const;
    // The whole header; empty if the fields do not fit.
    [[nodiscard]] Bytes seal(const ByteWriter &writer) const;
    // A reader at the first field.
    [[nodiscard]] static ByteReader fields(const Bytes &header);
};

struct FoundHeaders {
    std::vector<Bytes> sound;   // those of the two copies whose checksum and version are right
    unsigned other_version = 0; // of a sound header that this release cannot read
};

FoundHeaders read_headers(StoredFile &file, const HeaderFormat &format);
std::string other_version_text(const std::string &path, unsigned version);

// The bounds on stored fields, which keep every buffer small and every offset in range.
constexpr uint32_t smallest_chunk = 512;
constexpr uint32_t largest_chunk = 65536;
constexpr uint64_t largest_file = uint64_t{1} << 60;

constexpr bool is_chunk_size(uint32_t size) {
    return size >= smallest_chunk && size <= largest_chunk && (size & (size - 1)) == 0;
}

} // namespace raidq
