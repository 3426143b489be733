// Sorts files into sets by what they contain. Their names do not matter.
#pragma once

#include "shards/format.hpp"
#include "support/inputs.hpp"

namespace raidq {

struct ShardFile {
    std::string path;
    unsigned index;
};

struct ShardSet {
    SetInfo info;
    std::vector<ShardFile> files; // by index; an index may have several, or none

    [[nodiscard]] unsigned distinct_shards() const;
    [[nodiscard]] std::vector<std::string> paths() const;
    // The name that `encode` gave the shard.
    [[nodiscard]] std::string shard_name(unsigned index) const;
};

struct Discovery {
    Inputs inputs;
    std::vector<ShardSet> sets; // those that --name and --set allow, by name and then by time
    std::vector<ShardSet> unselected;
    std::vector<std::string> unknown; // files that belong to no set that was looked for
    std::vector<NewerFile> newer_files;
};

Discovery discover_shards(const Options &options, Inputs inputs);

} // namespace raidq
