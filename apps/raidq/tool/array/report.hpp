// The condition of an array's files, and how it is told.
#pragma once

#include "array/discover.hpp"
#include "support/ranges.hpp"

namespace raidq {

enum class FileState : uint8_t {
    ok,
    touched, // a member with a new time and the old contents
    changed, // a member with a new time and new contents
    corrupt, // new contents under the old time; for a parity file, any damage
    missing,
    stale, // a parity file of an earlier revision
};

struct FileCondition {
    FileState state = FileState::ok;
    Ranges bad_stripes;
    uint64_t size = 0;
    bool restorable = true; // to its recorded contents
    std::string error;

    [[nodiscard]] bool is_as_recorded() const {
        return state == FileState::ok || state == FileState::touched;
    }
    [[nodiscard]] bool is_harmed() const {
        return !is_as_recorded() && state != FileState::changed;
    }
};

struct ArrayReport {
    const Array *array;
    std::vector<FileCondition> files; // the members, then the parity files
    Ranges shortfall;                 // the stripes that keep a harmed member from being restored
    Ranges overdrawn;                 // every stripe with more than m blocks not as recorded

    [[nodiscard]] Status status() const;
    [[nodiscard]] bool has_changes() const;
    // An indented line for each file that is not ok, each after a line break.
    [[nodiscard]] std::string findings_text() const;
    // The commands that make the array whole.
    [[nodiscard]] std::string advice_text() const;
    [[nodiscard]] std::string failure_text() const;
    [[nodiscard]] Json json() const;
};

} // namespace raidq
