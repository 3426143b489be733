#include "commands.hpp"
#include "raw/survey.hpp"
#include "support/console.hpp"

namespace raidq {

Status raw_verify_command(const Options &options) {
    RawSet set = RawSet::find(options);
    const RawSurvey survey = survey_raw(options, "verifying", set);
    if (survey.status() == Status::ok) {
        say(options, quote(set.name) + " is whole: the checksums match the data");
    } else if (survey.status() == Status::damaged) {
        say(options, quote(set.name) +
                         " is damaged, and `raidq repair` can mend it:" + survey.damage_text());
    } else {
        warn(survey.failure_text());
    }
    return emit_raw_set(options, survey.status(), survey.json());
}

} // namespace raidq
