#pragma once

#include "commands.hpp"

namespace raidq {

// Fills `options` and returns the command to run, or nullptr after printing the help or the
// version. Throws UsageError.
Command parse_command_line(int argc, const char *const *argv, Options &options);

} // namespace raidq
