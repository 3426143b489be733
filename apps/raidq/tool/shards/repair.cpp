#include "commands.hpp"
#include "shards/repair_plan.hpp"
#include "shards/select.hpp"
#include "support/console.hpp"

#include <algorithm>

namespace raidq {
namespace {

// Returns the paths written.
std::vector<std::string> rewrite_shards(const Options &options, const ShardSet &set,
                                        const std::vector<Rewrite> &rewrites) {
    Outputs outputs(options, Outputs::Bond::independent);
    const mode_t mode = common_mode(set.paths());
    std::vector<const File *> files;
    for (const Rewrite &rewrite : rewrites) {
        files.push_back(&outputs.add(rewrite.path, rewrite.existing, mode));
        reserve_space(*files.back(), set.info.shard_size());
    }
    const auto write_records = [&](Batch &batch, uint64_t /*end*/) {
        for (size_t i = 0; i < files.size(); i++) {
            batch.write(rewrites[i].index, *files[i]);
        }
    };
    const Survey survey = survey_set(options, "repairing", set, Depth::everything, write_records);
    if (survey.status() == Status::unrecoverable) { // a disk got worse since the first pass
        throw Refusal(Status::unrecoverable, survey.failure_text());
    }
    for (size_t i = 0; i < files.size(); i++) {
        write_shard_headers(set.info, rewrites[i].index, *files[i]);
    }
    for (const ShardFile &file : set.files) {
        if (is_temporary(file.path)) {
            outputs.remove_after_commit({file.path});
        }
    }
    outputs.commit();
    return outputs.paths();
}

// Two versions of one file want the same shard names, so only the user can say which to repair.
void refuse_rival_versions(const Options &options, const std::vector<const ShardSet *> &sets) {
    for (const ShardSet *set : sets) {
        std::vector<const ShardSet *> rivals;
        std::copy_if(sets.begin(), sets.end(), std::back_inserter(rivals),
                     [&](const ShardSet *other) { return other->info.name == set->info.name; });
        if (rivals.size() > 1 && can_be_restored(options, *set)) {
            ask_which_set(rivals);
        }
    }
}

// Adds the set's result to `results`. Returns its status, and whether a file of some other set may
// have been moved or replaced.
std::pair<Status, bool> repair_set(const Options &options, const Discovery &found,
                                   const ShardSet &set, Json &results) {
    const Survey survey = survey_set(options, "verifying", set, Depth::everything);
    Status status = Status::ok;
    std::vector<Rewrite> rewrites;
    std::vector<std::string> written;
    if (survey.status() == Status::ok) {
        say(options, set.info.title() + " is whole: nothing to repair");
    } else if (survey.status() == Status::damaged) {
        rewrites = plan_repair(options, found, survey);
        written = rewrite_shards(options, set, rewrites);
        say(options, "repaired " + set.info.title() + ":" + survey.damage_text());
        say_written(options, written);
    } else {
        warn(survey.failure_text());
        status = Status::unrecoverable;
    }
    results.push(
        survey.json().set("written", Json::array(written)).set("status", status_name(status)));
    return {status, std::any_of(rewrites.begin(), rewrites.end(), [](const Rewrite &rewrite) {
                return rewrite.existing == Existing::set_aside ||
                       rewrite.existing == Existing::replace;
            })};
}

// The set as `found` has it, or without any file if it is not there.
ShardSet set_in(const Discovery &found, const SetInfo &info) {
    for (const ShardSet &set : found.sets) {
        if (set.info.id == info.id && set.info.header(0) == info.header(0)) {
            return set;
        }
    }
    return {info, {}};
}

} // namespace

Status repair_command(const Options &options) {
    const Discovery first = find_sets(options);
    const std::vector<const ShardSet *> sets = sets_to_check(options, first);
    refuse_rival_versions(options, sets);
    Discovery found = first;
    Status worst = Status::ok;
    Json results = Json::array();
    for (const ShardSet *set : sets) {
        const auto [status, displaced] =
            repair_set(options, found, set_in(found, set->info), results);
        worst = std::max(worst, status);
        if (displaced && set != sets.back()) {
            found = discover_shards(options, gather_inputs(options.inputs));
        }
    }
    return emit(options, worst, Json::object().set("sets", results));
}

} // namespace raidq
