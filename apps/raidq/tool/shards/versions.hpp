// Sets with one name are versions of one file. Restoring any but the latest would give stale data,
// so that takes the user's word: --set, or arguments that hold no other version.
#pragma once

#include "shards/discover.hpp"

namespace raidq {

using Sets = std::vector<const ShardSet *>;

// Whether `other` is another version of the set's file, and not known to be older. Times are stored
// in seconds, so two versions of the same second may each be the later.
bool may_be_later(const ShardSet &other, const ShardSet &set);

// Says that the `lost` versions, which cannot be restored, may be later than the set, and how to
// use the set all the same.
std::string outdated_text(const ShardSet &set, const Sets &lost);

// Throws UsageError if a file in a newer format is named like a shard of the set. A newer raidq
// may have written a later version there.
void refuse_newer_format(const ShardSet &set, const std::vector<NewerFile> &files);

} // namespace raidq
