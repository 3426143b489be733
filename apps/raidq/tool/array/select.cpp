#include "array/select.hpp"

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

} // namespace

Array find_array(const Options &options) {
    if (options.root && !is_folder(*options.root)) {
        throw UsageError("--root needs a folder, and " + quote(*options.root) + " is not one");
    }
    const Inputs inputs = gather_inputs(options.inputs);
    ArrayDiscovery found = discover_arrays(options, inputs);
    // A later release may have written a later revision, which must not be taken for damage.
    if (!found.other_versions.empty()) {
        throw UsageError(found.other_versions.front());
    }
    std::vector<Array> &arrays = found.arrays;
    if (arrays.empty()) {
        throw Refusal(options.name || options.set ? Status::usage : Status::unrecoverable,
                      "found no usable parity file" + selection_text(options) + " among " +
                          count_text(inputs.files.size(), "file"));
    }
    if (std::count_if(arrays.begin(), arrays.end(), has_proper_name) == 1) {
        return *std::find_if(arrays.begin(), arrays.end(), has_proper_name);
    }
    if (arrays.size() > 1) {
        std::string message = "there are several arrays; choose one with --name or --set:";
        for (const Array &array : arrays) {
            message += "\n  " + array.state.text();
        }
        throw UsageError(message);
    }
    return arrays.front();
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
