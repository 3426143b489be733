// The files that a command's arguments stand for, and the sets that its options select.
#pragma once

#include "options.hpp"
#include "support/common.hpp"
#include "support/hash.hpp"

namespace raidq {

// What DIR-OR-FILES arguments stand for.
struct Inputs {
    std::vector<std::string> files;   // regular files, each once
    std::vector<std::string> folders; // those given, and those of the files given
};

// A path that does not exist is a lost disk and gets a warning, unless none exists. Temporary
// files beside the given ones are included: a killed run may have left finished work in them.
Inputs gather_inputs(const std::vector<std::string> &arguments);
// The paths of a folder's entries, sorted.
std::vector<std::string> list_folder(const std::string &folder);
bool is_temporary(const std::string &path);

// Whether --name and --set allow this set or array.
bool is_selected(const Options &options, const std::string &name, const Id &id);
// " with the name 'x'", or nothing when neither option is given.
std::string selection_text(const Options &options);

} // namespace raidq
