#include "shards/versions.hpp"

#include "support/naming.hpp"
#include "support/numbers.hpp"

namespace raidq {
namespace {

std::string how_to_insist(const SetInfo &set) {
    return "\nSet " + set.id.short_text() + " was encoded " + time_text(set.created) +
           ".\nTo use it all the same, give --set " + set.id.short_text() +
           " or name its shards alone.";
}

} // namespace

bool may_be_later(const ShardSet &other, const ShardSet &set) {
    return other.info.name == set.info.name && !(other.info.id == set.info.id) &&
           other.info.created >= set.info.created;
}

std::string outdated_text(const ShardSet &set, const Sets &lost) {
    std::string text =
        set.info.title() + " may be out of date: a version that is no older cannot be restored.";
    for (const ShardSet *later : lost) {
        text += "\n  " + later->info.text() + "\n    " + count_text(later->files.size(), "shard") +
                " found, such as " + quote(later->files.front().path);
    }
    return text + how_to_insist(set.info);
}

void refuse_newer_format(const ShardSet &set, const std::vector<NewerFile> &files) {
    for (const NewerFile &file : files) {
        if (is_numbered_after(file.path, set.info.name, shard_suffix)) {
            throw UsageError(set.info.title() + " may be out of date: " + file.text() + "." +
                             how_to_insist(set.info));
        }
    }
}

} // namespace raidq
