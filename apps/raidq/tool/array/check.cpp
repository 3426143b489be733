#include "array/survey.hpp"
#include "array/select.hpp"
#include "commands.hpp"
#include "support/console.hpp"

namespace raidq {

Status array_check_command(const Options &options) {
    const Array array = find_array(options);
    std::vector<MemberFile> members = open_members(array);
    const ArrayReport report = survey_array(options, "checking", array, members);
    if (report.status() == Status::ok) {
        say(options, array.state.title() + " is whole: " + count_text(members.size(), "member") +
                         " and " + count_text(array.state.code.m, "parity file") +
                         report.findings_text());
    } else if (report.status() == Status::damaged) {
        say(options, array.state.title() + " differs from what was recorded:" +
                         report.findings_text() + report.advice_text());
    } else {
        warn(report.failure_text());
    }
    return emit(options, report.status(), report.json());
}

} // namespace raidq
