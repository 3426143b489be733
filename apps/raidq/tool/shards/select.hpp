// Decides which of the sets that were found a command is about.
#pragma once

#include "shards/discover.hpp"

namespace raidq {

// Discovers the sets in the command's arguments. Throws if there is none.
Discovery find_sets(const Options &options);

// Reads the set to find out.
bool can_be_restored(const Options &options, const ShardSet &set);

// The one set that can be restored; or, if there is none, the nearest, for its failure to be told.
// Throws UsageError if there are several.
const ShardSet &set_to_decode(const Options &options, const Discovery &found);

// Every set but the strays: the shards of another version, or of another file under this one's
// names, that are too few to restore anything.
std::vector<const ShardSet *> sets_to_check(const Options &options, const Discovery &found);

// Lists the sets, and asks for --name or --set.
[[noreturn]] void ask_which_set(const std::vector<const ShardSet *> &sets);

} // namespace raidq
