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
    for (const ShardSet *set : sets_to_check(options, found)) {
        const Survey survey = survey_set(options, "verifying", *set, Depth::everything);
        const Status status = survey.status();
        if (status == Status::ok) {
            say(options, set->info.title() +
                             " is whole: " + count_text(set->info.code.blocks(), "sound shard"));
        } else if (status == Status::damaged) {
            say(options, set->info.title() +
                             " is damaged, and `raidq repair` can mend it:" + survey.damage_text());
        } else {
            warn(survey.failure_text());
        }
        worst = std::max(worst, status);
        results.push(survey.json().set("status", status_name(status)));
    }
    return emit(options, worst, Json::object().set("sets", results));
}

} // namespace raidq
