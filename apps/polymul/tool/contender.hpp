// One way to multiply that the benchmarks time: a method of ours, or another library.
#pragma once

#include <gfgen/polymul.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace gfgen::tool {

struct Contender {
    std::string name;
    // c = a * b for operands of n words. Throws if it fails.
    std::function<void(uint64_t *c, const uint64_t *a, const uint64_t *b, size_t n)> multiply;
    // Whether it takes operands of n words, and in reasonable time.
    std::function<bool(size_t n)> takes;
    bool is_peer = false;
};

Contender own_method(polymul_method method);

// Peers are loaded at run time, so that the tool depends on none. A path that does not load is a
// UsageError. A gf2x without the carry-less multiply instruction is named "gf2x-no-pclmul".
Contender load_gf2x(const std::string &path);
std::optional<Contender> installed_gf2x();
Contender load_bitpolymul2(const std::string &path);

} // namespace gfgen::tool
