#include "array/report.hpp"

#include <algorithm>

namespace raidq {
namespace {

const char *state_name(FileState state) {
    switch (state) {
    case FileState::ok:
        return "ok";
    case FileState::touched:
        return "touched";
    case FileState::changed:
        return "changed";
    case FileState::corrupt:
        return "corrupt";
    case FileState::missing:
        return "missing";
    default:
        return "stale";
    }
}

std::string member_details(const ArrayState &state, const Member &member,
                           const FileCondition &file) {
    if (file.state == FileState::touched) {
        return "; a new time, but the same contents";
    }
    std::string text;
    if (file.state != FileState::missing && !file.bad_stripes.empty()) {
        text += " in " + file.bad_stripes.bytes_text(state.chunk_size, member.size);
    }
    if (file.state != FileState::missing && file.error.empty() && file.size != member.size) {
        text +=
            "; has " + count_text(file.size, "byte") + " instead of " + std::to_string(member.size);
    }
    return text;
}

std::string parity_details(const FileCondition &file) {
    if (file.state == FileState::stale) {
        return "; from an earlier revision";
    }
    if (file.state == FileState::missing) {
        return "";
    }
    return file.bad_stripes.empty() ? " in its size, header or list of members"
                                    : " in " + file.bad_stripes.stripes_text();
}

std::string parity_path(const Array &array, unsigned index) {
    const ParityFile *home = array.home(index);
    return home == nullptr ? array.parity_name(index) : home->path;
}

} // namespace

Status ArrayReport::status() const {
    if (!shortfall.empty()) {
        return Status::unrecoverable;
    }
    const bool whole = std::all_of(files.begin(), files.end(),
                                   [](const FileCondition &file) { return file.is_as_recorded(); });
    return whole ? Status::ok : Status::damaged;
}

bool ArrayReport::has_changes() const {
    return std::any_of(files.begin(), files.end(),
                       [](const FileCondition &file) { return file.state == FileState::changed; });
}

std::string ArrayReport::findings_text() const {
    const ArrayState &state = array->state;
    std::string text;
    for (unsigned block = 0; block < files.size(); block++) {
        const FileCondition &file = files[block];
        if (file.state == FileState::ok) {
            continue;
        }
        if (block < state.code.k) {
            const Member &member = state.members[block];
            text += "\n  member " + quote(member.name) + ": " + state_name(file.state) +
                    member_details(state, member, file);
        } else {
            text += "\n  parity " + quote(parity_path(*array, block - state.code.k)) + ": " +
                    state_name(file.state) + parity_details(file);
        }
        text += file.error.empty() ? "" : "; " + file.error;
    }
    return text;
}

std::string ArrayReport::advice_text() const {
    const bool harmed = std::any_of(files.begin(), files.end(), [](const FileCondition &file) {
        return file.is_harmed() && file.restorable;
    });
    std::string text;
    if (harmed) {
        text += "\n`raidq array rebuild` restores what is missing, corrupt or stale.";
    }
    if (has_changes()) {
        text += "\n`raidq array update` records the changes; `raidq array rebuild --member` undoes "
                "one.";
    }
    return text;
}

std::string ArrayReport::failure_text() const {
    const ArrayState &state = array->state;
    std::string text = "cannot restore " + state.title() + ", in stripes of " +
                       count_text(state.chunk_size, "byte") +
                       " a member:" + shortfall_text(shortfall.empty() ? overdrawn : shortfall) +
                       findings_text();
    size_t missing = 0;
    for (size_t member = 0; member < state.code.k; member++) {
        const FileCondition &file = files[member];
        missing += file.state == FileState::missing ? 1 : 0;
        if (file.is_harmed() && file.restorable) {
            text += "\n`raidq array rebuild --member` can still restore " +
                    quote(state.members[member].name) + ".";
        }
    }
    if (missing == state.code.k) {
        text += "\nNo member is in " + quote(array->root) + "; if they were moved, give --root.";
    }
    return text;
}

Json ArrayReport::json() const {
    const ArrayState &state = array->state;
    Json members = Json::array();
    for (size_t member = 0; member < state.code.k; member++) {
        const FileCondition &file = files[member];
        const Member &recorded = state.members[member];
        members.push(Json::object()
                         .set("name", recorded.name)
                         .set("size", recorded.size)
                         .set("state", state_name(file.state))
                         .set("differing_bytes",
                              file.bad_stripes.bytes_json(state.chunk_size, recorded.size))
                         .set("restorable", file.restorable));
    }
    Json parity = Json::array();
    for (unsigned index = 0; index < state.code.m; index++) {
        const FileCondition &file = files[state.code.k + index];
        const ParityFile *home = array->home(index);
        parity.push(Json::object()
                        .set("index", index)
                        .set("path", home == nullptr ? Json::null() : Json(home->path))
                        .set("state", state_name(file.state))
                        .set("damaged_stripes", file.bad_stripes.stripes_json()));
    }
    return state.json()
        .set("root", array->root)
        .set("members", members)
        .set("parity", parity)
        .set("lost_stripes", shortfall_json(shortfall));
}

} // namespace raidq
