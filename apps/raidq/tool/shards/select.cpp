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
        return is_numbered_after(file.path, set.info.name, shard_suffix);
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
    if (!found.newer_files.empty()) {
        throw UsageError(found.newer_files.front().text());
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

// Reads the set to find out.
bool can_be_restored(const Options &options, const ShardSet &set) {
    try {
        return has_enough_shards(set) &&
               survey_set(options, "checking", set, Depth::data).shortfall.empty();
    } catch (const Refusal &) { // its header names a code that does not exist
        return false;
    }
}

[[noreturn]] void ask_which_set(const Sets &sets) {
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

Sets restorable_sets(const Options &options, const Discovery &found) {
    // A single candidate is not read twice: decoding will tell.
    const bool contested =
        std::count_if(found.sets.begin(), found.sets.end(), has_enough_shards) > 1;
    Sets restorable;
    for (const ShardSet &set : found.sets) {
        if (contested ? can_be_restored(options, set) : has_enough_shards(set)) {
            restorable.push_back(&set);
        }
    }
    return restorable;
}

// Throws Refusal if the user may be after one of the other sets, none of which can be restored.
void refuse_substitute(const Options &options, const Discovery &found, const ShardSet &chosen) {
    // An output that is named after one of the files says which is wanted.
    const std::string wanted = options.outputs.empty() ? "" : base_name(options.outputs.front());
    Sets lost_later;
    for (const ShardSet &set : found.sets) {
        if (set.info.name == wanted && chosen.info.name != wanted) {
            throw Refusal(Status::unrecoverable, set.info.text() + " cannot be restored; only " +
                                                     quote(chosen.info.name) +
                                                     " can, which --name would choose");
        }
        if (may_be_later(set, chosen)) {
            lost_later.push_back(&set);
        }
    }
    if (!lost_later.empty()) {
        throw Refusal(Status::unrecoverable, outdated_text(chosen, lost_later));
    }
}

// Whether a set that cannot be restored is a loss to report, beside the sets that are `kept`.
bool is_a_loss(const ShardSet &set, const Sets &kept) {
    bool has_other_version = false;
    for (const ShardSet *other : kept) {
        if (other->info.name == set.info.name) {
            if (!may_be_later(set, *other)) {
                return false;
            }
            has_other_version = true;
        }
    }
    return has_other_version || bears_own_name(set) || kept.empty();
}

} // namespace

Discovery find_sets(const Options &options) {
    reject_raw_options(options);
    Discovery found = discover_shards(options, gather_inputs(options.inputs));
    if (found.sets.empty()) {
        explain_absence(options, found);
    }
    if (!options.set) {
        for (const ShardSet &set : found.sets) {
            refuse_newer_format(set, found.newer_files);
        }
    }
    for (const NewerFile &file : found.newer_files) {
        warn(file.text());
    }
    return found;
}

const ShardSet &set_to_decode(const Options &options, const Discovery &found) {
    const Sets restorable = restorable_sets(options, found);
    if (restorable.size() > 1) {
        ask_which_set(restorable);
    }
    if (restorable.size() == 1) {
        refuse_substitute(options, found, *restorable.front());
    }
    const auto fewer_shards = [](const ShardSet &a, const ShardSet &b) {
        return a.distinct_shards() < b.distinct_shards();
    };
    const ShardSet &chosen =
        restorable.empty() ? *std::max_element(found.sets.begin(), found.sets.end(), fewer_shards)
                           : *restorable.front();
    for (const ShardSet &set : found.sets) {
        if (&set != &chosen) {
            warn_of_ignored(set);
        }
    }
    for (const ShardSet &set : found.unselected) {
        if (may_be_later(set, chosen)) {
            warn_of_ignored(set);
        }
    }
    return chosen;
}

Json SetToCheck::lost_later_json() const {
    Json identities = Json::array();
    for (const ShardSet *later : lost_later) {
        identities.push(later->info.id.text());
    }
    return identities;
}

std::vector<SetToCheck> sets_to_check(const Options &options, const Discovery &found) {
    std::multiset<std::string> names;
    for (const ShardSet &set : found.sets) {
        names.insert(set.info.name);
    }
    Sets kept;
    Sets doubtful;
    for (const ShardSet &set : found.sets) {
        const bool displaced =
            names.count(set.info.name) > 1 || (names.size() > 1 && !bears_own_name(set));
        (displaced && !can_be_restored(options, set) ? doubtful : kept).push_back(&set);
    }
    std::vector<SetToCheck> sets;
    for (const ShardSet *set : kept) {
        sets.push_back({set, {}});
    }
    for (const ShardSet *set : doubtful) {
        if (!is_a_loss(*set, kept)) {
            warn_of_ignored(*set);
            continue;
        }
        for (size_t i = 0; i < kept.size(); i++) {
            if (may_be_later(*set, *kept[i])) {
                sets[i].lost_later.push_back(set);
            }
        }
        sets.push_back({set, {}});
    }
    return sets;
}

std::vector<SetToCheck> sets_to_repair(const Options &options, const Discovery &found) {
    std::vector<SetToCheck> sets = sets_to_check(options, found);
    for (const SetToCheck &entry : sets) {
        Sets rivals;
        for (const SetToCheck &other : sets) {
            if (other.set->info.name == entry.set->info.name) {
                rivals.push_back(other.set);
            }
        }
        if (rivals.size() > 1 && entry.lost_later.empty() && can_be_restored(options, *entry.set)) {
            ask_which_set(rivals);
        }
    }
    return sets;
}

} // namespace raidq
