// Decides which of the sets that were found a command is about.
#pragma once

#include "shards/versions.hpp"

namespace raidq {

// Discovers the sets in the command's arguments. Throws if there is none.
Discovery find_sets(const Options &options);

// The one set that can be restored; or, if there is none, the nearest, for its failure to be told.
// Throws UsageError if there are several, and Refusal if that one may be out of date.
const ShardSet &set_to_decode(const Options &options, const Discovery &found);

struct SetToCheck {
    const ShardSet *set;
    Sets lost_later; // versions that may be later than this one, and cannot be restored

    // Their identities.
    [[nodiscard]] Json lost_later_json() const;
};

// Every set but the strays: the shards of an older version, or of another file under this one's
// names, that are too few to restore anything.
std::vector<SetToCheck> sets_to_check(const Options &options, const Discovery &found);

// The same, but throws UsageError where two versions of a file could be repaired: they want the
// same shard names, so only the user can say which.
std::vector<SetToCheck> sets_to_repair(const Options &options, const Discovery &found);

} // namespace raidq
