// Decides which files a repair writes, so that it never destroys anything of use.
#pragma once

#include "shards/survey.hpp"
#include "support/outputs.hpp"

namespace raidq {

struct Rewrite {
    unsigned index;
    std::string path;
    Existing existing;
};

// Damaged shards are rewritten where they are; missing ones get their proper names if they can.
std::vector<Rewrite> plan_repair(const Options &options, const Discovery &found,
                                 const Survey &survey);

} // namespace raidq
