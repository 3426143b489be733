// One pass over bare blocks, and what it showed.
#pragma once

#include "raw/blocks.hpp"
#include "support/ranges.hpp"

#include <functional>

namespace raidq {

struct RawSurvey {
    const RawSet *set = nullptr;
    std::vector<bool> sound;         // by index
    std::vector<Ranges> bad_stripes; // by index
    Ranges shortfall;
    Ranges unchecked;           // restored from just k blocks, with none left to check them
    std::vector<bool> suspects; // by index: likely corrupt, but not certainly

    [[nodiscard]] Status status() const;
    [[nodiscard]] std::string damage_text() const;
    [[nodiscard]] std::string failure_text() const;
    [[nodiscard]] Json json() const;
};

// Gets each restored slice of all blocks. The calls stop at the first that cannot be restored.
using SliceVisitor = std::function<void(uint8_t *const *blocks, uint64_t offset, size_t length)>;

RawSurvey survey_raw(const Options &options, const char *activity, RawSet &set,
                     const SliceVisitor &visit = nullptr);

// Gives the result of `verify` or `repair` the shape that it has for shards: a list of sets.
Status emit_raw_set(const Options &options, Status status, Json set);

} // namespace raidq
