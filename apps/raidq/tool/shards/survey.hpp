// One pass over a set, and what it showed.
#pragma once

#include "shards/reader.hpp"

#include <functional>

namespace raidq {

struct ShardCondition {
    ShardFile file;
    Ranges bad_stripes;
    bool bad_header = false;
    uint64_t size = 0;
    std::string error;
    bool sound = true;
};

struct Survey {
    const ShardSet *set;
    std::vector<ShardCondition> shards; // without temporary files
    std::vector<unsigned> missing;
    Ranges shortfall;

    [[nodiscard]] Status status() const;
    // A line for each damaged or missing shard, indented, each after a line break.
    [[nodiscard]] std::string damage_text() const;
    // Why the file cannot be restored.
    [[nodiscard]] std::string failure_text() const;
    [[nodiscard]] Json json() const;
};

// Gets each batch, whose stripes before `end` are restored and verified. The calls stop at the
// first stripe that is not.
using BatchVisitor = std::function<void(Batch &batch, uint64_t end)>;

Survey survey_set(const Options &options, const char *activity, const ShardSet &set, Depth depth,
                  const BatchVisitor &visit = nullptr);

} // namespace raidq
