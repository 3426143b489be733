// Checks a product in linear time, by a route that shares only the field's `mul` with the library.
#pragma once

#include <cstdint>
#include <vector>

namespace gfgen::tool {

// Whether product(x) = a(x) * b(x) at this element of GF(2^64). A wrong product of n words differs
// by a polynomial with fewer than 64n roots, so at a random point it passes less than n in 2^58
// times.
bool holds_at_point(uint64_t point, const std::vector<uint64_t> &product,
                    const std::vector<uint64_t> &a, const std::vector<uint64_t> &b);

} // namespace gfgen::tool
