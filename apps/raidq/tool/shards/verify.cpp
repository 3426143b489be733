#include "commands.hpp"
#include "shards/select.hpp"
#include "shards/survey.hpp"
#include "support/console.hpp"

#include <algorithm>

namespace raidq {

Status verify_command(const Options &options) {
    const Discovery found = find_sets(options);
    Status worst = Status::ok;
    Json results = Json::array();
    for (const SetToCheck &entry : sets_to_check(options, found)) {
        const SetInfo &info = entry.set->info;
        const Survey survey = survey_set(options, "verifying", *entry.set, Depth::everything);
        const Status status = survey.status();
        if (status == Status::unrecoverable) {
            warn(survey.failure_text());
        } else if (!entry.lost_later.empty()) {
            warn(outdated_text(*entry.set, entry.lost_later));
            worst = Status::unrecoverable;
        } else if (status == Status::damaged) {
            say(options, info.title() +
                             " is damaged, and `raidq repair` can mend it:" + survey.damage_text());
        } else {
            say(options,
                info.title() + " is whole: " + count_text(info.code.blocks(), "sound shard"));
        }
        worst = std::max(worst, status);
        results.push(survey.json()
                         .set("lost_later_sets", entry.lost_later_json())
                         .set("status", status_name(status)));
    }
    return emit(options, worst, Json::object().set("sets", results));
}

} // namespace raidq
