#include "array/select.hpp"

#include "support/naming.hpp"
#include "support/numbers.hpp"

#include <sys/file.h>

#include <algorithm>
#include <cerrno>

namespace raidq {
namespace {

bool has_proper_name(const Array &array) {
    return std::any_of(array.files.begin(), array.files.end(), [&](const ParityFile &file) {
        return file.root && base_name(file.path) == array.parity_name(file.index);
    });
}

// Times are stored in seconds, so two arrays of the same second may each be the later.
bool may_be_later(const Array &other, const Array &array) {
    return &other != &array && other.state.name == array.state.name &&
           other.state.written >= array.state.written;
}

// Files under other names than their own are backups, unless they may be later than the array.
const Array &only_array(const std::vector<Array> &arrays) {
    if (arrays.size() == 1) {
        return arrays.front();
    }
    if (std::count_if(arrays.begin(), arrays.end(), has_proper_name) == 1) {
        const Array &array = *std::find_if(arrays.begin(), arrays.end(), has_proper_name);
        if (std::none_of(arrays.begin(), arrays.end(),
                         [&](const Array &other) { return may_be_later(other, array); })) {
            return array;
        }
    }
    std::string message = "there are several arrays; choose one with --name or --set:";
    for (const Array &array : arrays) {
        message += "\n  " + array.state.text();
    }
    throw UsageError(message);
}

// Parity that is out of date would restore old contents, and take the later parity for damage.
void refuse_outdated(const Options &options, const ArrayDiscovery &found, const Array &array) {
    const ArrayState &state = array.state;
    if (!array.rivals.empty()) {
        throw UsageError(state.title() + " has two revisions with the number " +
                         std::to_string(state.generation) +
                         ", from updates that did not see each " + "other's parity: that of " +
                         quote(array.rivals.front()) + ", and one of " + time_text(state.written) +
                         ".\nName the parity files of one alone, or move the other's away.");
    }
    for (const std::string &path : found.unusable) {
        if (!options.set && is_numbered_after(path, state.name, parity_suffix)) {
            throw Refusal(Status::unrecoverable,
                          state.title() + " may be out of date: " + quote(path) +
                              " is of another array of that name, which cannot be used.\n" +
                              "To use this one all the same, give --set " + state.id.short_text() +
                              " or name its parity files alone.");
        }
    }
}

} // namespace

Array find_array(const Options &options) {
    if (options.root && !is_folder(*options.root)) {
        throw UsageError("--root needs a folder, and " + quote(*options.root) + " is not one");
    }
    const Inputs inputs = gather_inputs(options.inputs);
    const ArrayDiscovery found = discover_arrays(options, inputs);
    // A later release may have written a later revision, which must not be taken for damage.
    if (!found.newer_files.empty()) {
        throw UsageError(found.newer_files.front().text());
    }
    if (found.arrays.empty()) {
        throw Refusal(options.name || options.set ? Status::usage : Status::unrecoverable,
                      "found no usable parity file" + selection_text(options) + " among " +
                          count_text(inputs.files.size(), "file"));
    }
    const Array &array = only_array(found.arrays);
    refuse_outdated(options, found, array);
    return array;
}

std::vector<StoredFile> lock_array(const Array &array) {
    std::vector<StoredFile> locks;
    for (const std::string &path : array.home_paths()) {
        const int descriptor = locks.emplace_back(path).file().descriptor();
        if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            throw IoError("another command is changing " + array.state.title());
        }
    }
    return locks;
}

} // namespace raidq
