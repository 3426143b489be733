// Decides which of the arrays that were found a command is about.
#pragma once

#include "array/discover.hpp"

namespace raidq {

// The one array in the command's arguments. Throws if there is none, or several, or if it may be
// out of date.
Array find_array(const Options &options);

// Keeps other raidq commands from changing the array while the result lives.
std::vector<StoredFile> lock_array(const Array &array);

} // namespace raidq
