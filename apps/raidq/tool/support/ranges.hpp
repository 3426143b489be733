// Lists of stripes, in bounded memory however scattered the damage is.
#pragma once

#include "support/common.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace raidq {

class Ranges {
  public:
    struct Range {
        uint64_t first;
        uint64_t last;
        unsigned value; // neighbours merge only when it is equal
    };

    void add(uint64_t stripe, unsigned value = 0) {
        add_range(stripe, stripe, value);
    }
    void add_range(uint64_t first, uint64_t last, unsigned value = 0);

    [[nodiscard]] bool empty() const {
        return count_ == 0;
    }
    // Every stripe added, also those that the list had no room for.
    [[nodiscard]] uint64_t count() const {
        return count_;
    }
    [[nodiscard]] const std::vector<Range> &list() const {
        return list_;
    }

    // "stripes 0-3, 9 and 12 more".
    [[nodiscard]] std::string stripes_text() const;
    // The same as offsets into a file of `size` bytes, `unit` to a stripe: "bytes 0-65535".
    [[nodiscard]] std::string bytes_text(uint64_t unit, uint64_t size) const;
    // [[first, last], ...]
    [[nodiscard]] Json stripes_json() const;
    [[nodiscard]] Json bytes_json(uint64_t unit, uint64_t size) const;

  private:
    std::vector<Range> list_;
    uint64_t count_ = 0;
};

// A shortfall lists the stripes that cannot be restored, with how many more blocks each needs as
// its value; 0 marks one that has enough blocks, but blocks that contradict each other.
// The text is one indented line per range, each after a line break.
std::string shortfall_text(const Ranges &shortfall);
Json shortfall_json(const Ranges &shortfall);

} // namespace raidq
