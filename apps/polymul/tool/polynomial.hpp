// Polynomials as the tool holds them, and as it reads and writes them.
#pragma once

#include "common/file.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gfgen::tool {

using Words = std::vector<uint64_t>;

struct Polynomial {
    Words words;
    size_t bytes = 0; // its length in a file of packed bits
};

// These throw UsageError if the polynomial has more than `max_bytes`, or the text is malformed.
Polynomial read_packed(const File &file, size_t max_bytes);
Polynomial read_hex(const File &file, size_t max_bytes);

void write_packed(const File &file, const Polynomial &polynomial);
void write_hex(const File &file, const Polynomial &polynomial);

} // namespace gfgen::tool
