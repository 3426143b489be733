#include "commands.hpp"
#include "raw/survey.hpp"
#include "support/console.hpp"
#include "support/naming.hpp"
#include "support/outputs.hpp"

namespace raidq {
namespace {

// Returns the paths written.
std::vector<std::string> rewrite_raw_blocks(const Options &options, RawSet &set,
                                            const std::vector<bool> &sound) {
    Outputs outputs(options, Outputs::Bond::independent);
    Placement placement(output_folders(options, set.folders), set.present_paths());
    const mode_t mode = common_mode(set.present_paths());
    // Nothing proves that a file under a block's name is that block, so it is kept.
    const Existing existing = options.force ? Existing::replace : Existing::set_aside;
    std::vector<std::pair<unsigned, const File *>> files;
    for (unsigned index = 0; index < sound.size(); index++) {
        if (!sound[index]) {
            const std::string &old = set.paths[index];
            const std::string path =
                old.empty() ? placement.place(numbered_name(set.name, index, raw_suffix), index)
                            : old;
            files.emplace_back(index, &outputs.add(path, existing, mode));
        }
    }
    const auto write = [&](uint8_t *const *blocks, uint64_t /*offset*/, size_t length) {
        for (const auto &[index, file] : files) {
            file->write(blocks[index], length);
        }
    };
    const RawSurvey survey = survey_raw(options, "repairing", set, write);
    if (survey.status() == Status::unrecoverable) { // a disk got worse since the first pass
        throw Refusal(Status::unrecoverable, survey.failure_text());
    }
    outputs.commit();
    return outputs.paths();
}

} // namespace

Status raw_repair_command(const Options &options) {
    RawSet set = RawSet::find(options);
    const RawSurvey survey = survey_raw(options, "verifying", set);
    Status status = Status::ok;
    std::vector<std::string> written;
    if (survey.status() == Status::ok) {
        say(options, quote(set.name) + " is whole: nothing to repair");
    } else if (survey.status() == Status::damaged) {
        written = rewrite_raw_blocks(options, set, survey.sound);
        say(options, "repaired " + quote(set.name) + ":" + survey.damage_text());
        say_written(options, written);
        if (!survey.unchecked.empty()) {
            warn("no block was left over to check the repair; it is right only if the code is");
        }
    } else {
        warn(survey.failure_text());
        status = Status::unrecoverable;
    }
    return emit_raw_set(options, status, survey.json().set("written", Json::array(written)));
}

} // namespace raidq
