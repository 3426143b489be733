// Sorts parity files into arrays, and finds each array's latest revision and its members.
#pragma once

#include "array/format.hpp"
#include "support/inputs.hpp"

namespace raidq {

struct ParityFile {
    std::string path;
    unsigned index;
    bool stale;                      // of an earlier revision
    std::optional<std::string> root; // as stored; nothing if both headers are damaged
};

struct Array {
    ArrayState state;
    std::vector<ParityFile> files;      // by index, the one under its proper name first
    std::vector<std::string> leftovers; // temporary files of killed runs
    std::vector<std::string> rivals;    // files of another revision that has the latest's number
    std::vector<std::string> folders;
    std::string root;

    // The file that is parity `index`, as opposed to a copy of it; nullptr if there is none.
    [[nodiscard]] const ParityFile *home(unsigned index) const;
    [[nodiscard]] std::vector<std::string> home_paths() const;
    [[nodiscard]] std::string parity_name(unsigned index) const;
    [[nodiscard]] std::string member_path(size_t member) const;
    // The number of the member with this stored name or path. Throws UsageError.
    [[nodiscard]] size_t member_named(const std::string &text) const;
};

struct ArrayDiscovery {
    std::vector<Array> arrays;         // those that --name and --set allow
    std::vector<std::string> unusable; // the files of arrays whose list of members is lost
    std::vector<NewerFile> newer_files;
};

ArrayDiscovery discover_arrays(const Options &options, const Inputs &inputs);

} // namespace raidq
