// The parity format, version 1: see docs/raidq-formats.md.
#pragma once

#include "support/code.hpp"
#include "support/header.hpp"

namespace raidq {

constexpr HeaderFormat parity_format{0x7961727261515289 /* "\x89RQarray" */, 1, 1024};
constexpr size_t longest_member_name = 4095;
constexpr size_t largest_catalogue = size_t{2} << 20;

// A member as it was when the parity was computed.
struct Member {
    std::string name; // relative to the root
    uint64_t size = 0;
    int64_t seconds = 0; // of the modification time
    uint32_t nanoseconds = 0;
    uint32_t mode = 0;
    uint64_t digest = 0; // see extend_digest
};

// The hashes of one stripe's member chunks.
using Row = std::vector<uint64_t>;

// What all parity files of one revision of an array say.
struct ArrayState {
    Id id;
    Id revision;
    uint64_t generation = 0; // the revision's number
    CodeSpec code;
    uint32_t chunk_size = 0;
    std::string name;
    uint64_t written = 0;
    std::vector<Member> members;

    [[nodiscard]] uint64_t longest_member() const;
    [[nodiscard]] uint64_t stripes() const;
    // How much of a file of this size lies in the stripe.
    [[nodiscard]] size_t bytes_in(uint64_t stripe, uint64_t size) const;
    [[nodiscard]] Bytes catalogue() const;
    // Starts the revision after this one.
    void advance();

    // "array 'media' (set 1f2e3d4c)"
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Json json() const;
};

// Where things are in a parity file. A record is a row, the row's tag, the chunk's tag, the chunk.
class ParityLayout {
  public:
    explicit ParityLayout(const ArrayState &state);

    [[nodiscard]] uint64_t stripes() const {
        return stripes_;
    }
    // Of a row with its tag.
    [[nodiscard]] size_t row_size() const {
        return row_size_;
    }
    [[nodiscard]] size_t chunk_length(uint64_t stripe) const;
    [[nodiscard]] uint64_t record_offset(uint64_t stripe) const;
    [[nodiscard]] uint64_t second_catalogue_offset() const;
    [[nodiscard]] uint64_t second_header_offset() const;
    [[nodiscard]] uint64_t file_size() const {
        return second_header_offset() + parity_format.size;
    }

  private:
    uint64_t longest_;
    uint64_t stripes_;
    size_t chunk_size_;
    size_t catalogue_size_;
    size_t row_size_;
};

struct ParityHeader {
    ArrayState state; // without the catalogue's fields
    unsigned index = 0;
    uint32_t catalogue_size = 0;
    uint64_t catalogue_hash = 0;
    std::string root; // relative to the parity file's folder

    static ParityHeader of(const ArrayState &state, unsigned index, const std::string &root);
    // Nothing if a field is out of range.
    static std::optional<ParityHeader> parse(const Bytes &header);
    // Empty if the root is too long.
    [[nodiscard]] Bytes bytes() const;
    // The whole state; nothing if the catalogue is damaged or names a member outside the root.
    [[nodiscard]] std::optional<ArrayState> with_catalogue(const Bytes &catalogue) const;
};

// A member's digest starts at 0, and takes in the hash of each of its chunks in turn.
uint64_t extend_digest(uint64_t digest, uint64_t chunk_hash);

} // namespace raidq
