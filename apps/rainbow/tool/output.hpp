// The one file that `sign` or `convert` writes.
#pragma once

#include "commands.hpp"
#include "common/output_file.hpp"
#include "library.hpp"

#include <initializer_list>

namespace rainbow_tool {

// Opens -o for a key or a signature. Refuses a terminal, and one of the inputs even with --force.
OutputFile open_output(const Options &options, rainbow_object object,
                       std::initializer_list<std::string> inputs);

} // namespace rainbow_tool
