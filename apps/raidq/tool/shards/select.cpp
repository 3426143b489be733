#include "shards/select.hpp"

#include "shards/survey.hpp"
#include "support/console.hpp"
#include "support/naming.hpp"
#include "support/numbers.hpp"

#include <algorithm>
#include <set>

namespace raidq {
namespace {

bool has_enough_shards(const ShardSet &set) {
    return set.distinct_shards() >= set.info.code.k;
}

bool bears_own_name(const ShardSet &set) {
    return std::any_of(set.files.begin(), set.files.end(), [&](const ShardFile &file) {
        const std::optional<NumberedName> numbered = parse_numbered(file.path, shard_suffix);
        return numbered && numbered->name == set.info.name;
    });
}

void warn_of_ignored(const ShardSet &set) {
    warn("ignored " + count_text(set.files.size(), "shard") + ", such as " +
         quote(set.files.front().path) + ", of " + set.info.text());
}

void reject_raw_options(const Options &options) {
    if (options.k || options.m || options.size || options.generators || options.cauchy) {
        throw UsageError("shards describe themselves; -k, -m, --size, --generators and --cauchy "
                         "are for --raw");
    }
}

[[noreturn]] void explain_absence(const Options &options, const Discovery &found) {
    if (!found.unselected.empty()) {
        std::string message = "found no shards" + selection_text(options) + ", only those of:";
        for (const ShardSet &set : found.unselected) {
            message += "\n  " + set.info.text();
        }
        throw UsageError(message);
    }
    if (!found.other_versions.empty()) {
        throw UsageError(found.other_versions.front());
    }
    std::string message =
        "found no shard with a sound header among " + count_text(found.inputs.files.size(), "file");
    const auto has_suffix = [&](const char *suffix) {
        return std::any_of(found.unknown.begin(), found.unknown.end(), [&](const auto &path) {
            return parse_numbered(path, suffix).has_value();
        });
    };
    if (has_suffix(raw_suffix)) {
        message += "; bare blocks need --raw";
    } else if (has_suffix(parity_suffix)) {
        message += "; parity files are for `raidq array`";
    }
    throw Refusal(Status::unrecoverable, message);
}

} // namespace

bool can_be_restored(const Options &options, const ShardSet &set) {
    try {
        return has_enough_shards(set) &&
               survey_set(options, "checking", set, Depth::data).shortfall.empty();
    } catch (const Refusal &) { // its header names a code that does not exist
        return false;
    }
}

Discovery find_sets(const Options &options) {
    reject_raw_options(options);
    Discovery found = discover_shards(options, gather_inputs(options.inputs));
    if (found.sets.empty()) {
        explain_absence(options, found);
    }
    std::for_each(found.other_versions.begin(), found.other_versions.end(), warn);
    return found;
}

const ShardSet &set_to_decode(const Options &options, const Discovery &found) {
    // An output that is named after one of the files says which is wanted.
    const std::string wanted = options.outputs.empty() ? "" : base_name(options.outputs.front());
    const bool contested =
        std::count_if(found.sets.begin(), found.sets.end(), has_enough_shards) > 1;
    std::vector<const ShardSet *> restorable;
    for (const ShardSet &set : found.sets) {
        if (contested ? can_be_restored(options, set) : has_enough_shards(set)) {
            restorable.push_back(&set);
        }
    }
    if (restorable.size() > 1) {
        ask_which_set(restorable);
    }
    const auto fewer_shards = [](const ShardSet &a, const ShardSet &b) {
        return a.distinct_shards() < b.distinct_shards();
    };
    const ShardSet &chosen =
        restorable.empty() ? *std::max_element(found.sets.begin(), found.sets.end(), fewer_shards)
                           : *restorable.front();
    for (const ShardSet &set : found.sets) {
        if (set.info.name == wanted && chosen.info.name != wanted && !restorable.empty()) {
            throw Refusal(Status::unrecoverable, set.info.text() + " cannot be restored; only " +
                                                     quote(chosen.info.name) +
                                                     " can, which --name would choose");
        }
        if (&set != &chosen) {
            warn_of_ignored(set);
        }
        if (!restorable.empty() && set.info.name == chosen.info.name &&
            set.info.created > chosen.info.created) {
            warn("that is a later version, but it cannot be restored; decoding the one of " +
                 time_text(chosen.info.created));
        }
    }
    return chosen;
}

std::vector<const ShardSet *> sets_to_check(const Options &options, const Discovery &found) {
    std::multiset<std::string> names;
    for (const ShardSet &set : found.sets) {
        names.insert(set.info.name);
    }
    const auto is_stray = [&](const ShardSet &set) {
        const bool displaced =
            names.count(set.info.name) > 1 || (names.size() > 1 && !bears_own_name(set));
        return displaced && !can_be_restored(options, set);
    };
    std::vector<const ShardSet *> kept;
    std::vector<const ShardSet *> doubtful;
    std::set<std::string> kept_names;
    for (const ShardSet &set : found.sets) {
        if (is_stray(set)) {
            doubtful.push_back(&set);
        } else {
            kept.push_back(&set);
            kept_names.insert(set.info.name);
        }
    }
    // When no version of a file can be restored, that file is lost and not a stray.
    const bool none_kept = kept.empty();
    for (const ShardSet *set : doubtful) {
        if (none_kept || (bears_own_name(*set) && kept_names.count(set->info.name) == 0)) {
            kept.push_back(set);
        } else {
            warn_of_ignored(*set);
        }
    }
    return kept;
}

void ask_which_set(const std::vector<const ShardSet *> &sets) {
    std::set<std::string> names;
    std::string list;
    for (const ShardSet *set : sets) {
        names.insert(set->info.name);
        list += "\n  " + set->info.text();
    }
    throw UsageError(count_text(sets.size(), "set") + " can be restored; choose one with --name" +
                     (names.size() < sets.size() ? ", or with --set where the names agree:" : ":") +
                     list);
}

} // namespace raidq
