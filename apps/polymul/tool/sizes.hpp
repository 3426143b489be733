// The lengths that `polymul bench` is asked for.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace gfgen::tool {

// Each item is a number of words (277, 2^10), or a range that doubles (2^4..2^20).
// Throws UsageError for anything else, for 0, and past the library's limit.
std::vector<size_t> parse_sizes(const std::vector<std::string> &items);

} // namespace gfgen::tool
