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

struct Outcome {
    Status status;
    Json json;
    bool displaced; // whether a file of some other set may have been moved or replaced
};

bool displaces(const Rewrite &rewrite) {
    return rewrite.existing == Existing::set_aside || rewrite.existing == Existing::replace;
}

Outcome repair_set(const Options &options, const Discovery &found, const ShardSet &set,
                   const Sets &lost_later) {
    const Survey survey = survey_set(options, "verifying", set, Depth::everything);
    Status status = survey.status();
    std::vector<Rewrite> rewrites;
    std::vector<std::string> written;
    if (status == Status::unrecoverable) {
        warn(survey.failure_text());
    } else if (!lost_later.empty()) { // its new shards would take the place of theirs
        warn(outdated_text(set, lost_later));
    } else if (status == Status::damaged) {
        rewrites = plan_repair(options, found, survey);
        written = rewrite_shards(options, set, rewrites);
        say(options, "repaired " + set.info.title() + ":" + survey.damage_text());
        say_written(options, written);
        status = Status::ok;
    } else {
        say(options, set.info.title() + " is whole: nothing to repair");
    }
    return {status, survey.json().set("written", Json::array(written)),
            std::any_of(rewrites.begin(), rewrites.end(), displaces)};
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
    const std::vector<SetToCheck> sets = sets_to_repair(options, first);
    Discovery found = first;
    Status worst = Status::ok;
    Json results = Json::array();
    for (const SetToCheck &entry : sets) {
        Outcome outcome =
            repair_set(options, found, set_in(found, entry.set->info), entry.lost_later);
        results.push(outcome.json.set("lost_later_sets", entry.lost_later_json())
                         .set("status", status_name(outcome.status)));
        worst = std::max(worst, entry.lost_later.empty() ? outcome.status : Status::unrecoverable);
        if (outcome.displaced && &entry != &sets.back()) {
            found = discover_shards(options, gather_inputs(options.inputs));
        }
    }
    return emit(options, worst, Json::object().set("sets", results));
}

} // namespace raidq
