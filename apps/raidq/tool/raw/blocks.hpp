// Bare blocks: a file cut into k equal pieces, and their m checksums. Nothing describes or guards
// them, so their names give their numbers and only the code itself can show damage.
#pragma once

#include "support/files.hpp"
#include "support/stripe.hpp"

namespace raidq {

// Blocks are coded this many bytes at a time. A "stripe" is one such slice of every block.
constexpr size_t raw_slice = 65536;

uint64_t raw_block_length(const Code &code, uint64_t file_size);

struct RawSet {
    Code code;
    std::string name;
    uint64_t block_length = 0;
    std::vector<std::string> paths; // by index; empty for a missing block
    std::vector<std::string> folders;

    // The blocks in the command's arguments, under the code of its options.
    static RawSet find(const Options &options);
    [[nodiscard]] std::vector<std::string> present_paths() const;
};

} // namespace raidq
