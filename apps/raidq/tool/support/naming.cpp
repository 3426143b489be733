#include "support/naming.hpp"

#include <algorithm>

namespace raidq {
namespace {

constexpr size_t index_digits = 3;
constexpr size_t longest_file_name = 255;

} // namespace

std::string numbered_name(const std::string &name, unsigned index, const std::string &suffix) {
    const std::string digits = std::to_string(index);
    return name + "." + std::string(index_digits - digits.size(), '0') + digits + suffix;
}

std::optional<NumberedName> parse_numbered(const std::string &path, const std::string &suffix) {
    const std::string file_name = base_name(path);
    const size_t tail = 1 + index_digits + suffix.size();
    if (file_name.size() <= tail) {
        return std::nullopt;
    }
    const std::string name = file_name.substr(0, file_name.size() - tail);
    const std::string digits = file_name.substr(name.size() + 1, index_digits);
    if (digits.find_first_not_of("0123456789") != std::string::npos ||
        file_name != name + "." + digits + suffix) {
        return std::nullopt;
    }
    return NumberedName{name, static_cast<unsigned>(std::stoul(digits))};
}

bool is_numbered_after(const std::string &path, const std::string &name,
                       const std::string &suffix) {
    const std::optional<NumberedName> numbered = parse_numbered(path, suffix);
    return numbered && numbered->name == name;
}

bool is_plain_name(const std::string &name) {
    return !name.empty() && name != "." && name != ".." && name.size() <= longest_file_name &&
           name.find('/') == std::string::npos && name.find('\0') == std::string::npos;
}

void check_new_name(const std::string &name, const std::string &suffix) {
    const size_t longest = longest_file_name - numbered_name("", 0, suffix).size();
    if (name.size() > longest) {
        throw UsageError("the name has " + std::to_string(name.size()) + " bytes, and at most " +
                         std::to_string(longest) + " fit; give a shorter one with --name");
    }
    if (!is_plain_name(name)) {
        throw UsageError("the name must be a file name without a folder, not " + quote(name));
    }
}

std::string name_to_encode(const Options &options, const std::string &suffix) {
    if (options.inputs.size() != 1) {
        throw UsageError("encode takes one file, not " + std::to_string(options.inputs.size()) +
                         "; `raidq array create` protects several");
    }
    const std::string &input = options.inputs.front();
    if (input == "-" && !options.name) {
        throw UsageError("standard input has no name; give one with --name");
    }
    if (input != "-" && is_folder(input)) {
        throw UsageError(quote(input) +
                         " is a folder; encode takes one file, such as a tar archive");
    }
    std::string name = options.name.value_or(base_name(input));
    check_new_name(name, suffix);
    for (const std::string &folder : output_folders(options, {"."})) {
        if (is_numbered_after(input, name, suffix) && is_same_file(folder_of(input), folder)) {
            throw UsageError(quote(input) + " would be replaced by its own encoding; " +
                             "give another --name or folder");
        }
    }
    return name;
}

Placement::Placement(std::vector<std::string> folders, const std::vector<std::string> &present)
    : folders_(std::move(folders)) {
    for (const std::string &folder : folders_) {
        counts_.push_back(std::count_if(present.begin(), present.end(), [&](const auto &path) {
            return is_same_file(folder_of(path), folder);
        }));
    }
}

std::string Placement::place(const std::string &file_name, unsigned index) {
    // Ties go to the folder that the file was first written to, if the order is the same.
    size_t best = index % folders_.size();
    for (size_t i = 0; i < folders_.size(); i++) {
        if (path_exists(join_path(folders_[i], file_name))) {
            best = i;
            break;
        }
        if (counts_[i] < counts_[best]) {
            best = i;
        }
    }
    counts_[best]++;
    return join_path(folders_[best], file_name);
}

std::vector<std::string> output_folders(const Options &options,
                                        const std::vector<std::string> &fallback) {
    for (const std::string &folder : options.outputs) {
        if (folder.empty() || folder == "-" || (path_exists(folder) && !is_folder(folder))) {
            throw UsageError("-o needs a folder, and " + quote(folder) + " is not one");
        }
    }
    return options.outputs.empty() ? fallback : options.outputs;
}

} // namespace raidq
