// Reading keys, signatures and messages.
#pragma once

#include "common/file.hpp"
#include "scheme.hpp"

#include <initializer_list>

namespace rainbow_tool {

// The first `limit` bytes of a file, and one more if it is longer.
Bytes read_at_most(const File &file, size_t limit);

// A key or a signature of the scheme. Any other length is a UsageError that says what would fit.
Bytes read_object(const Scheme &scheme, rainbow_object object, const std::string &path);

// Feeds a file of any length to the scheme's hash.
Owned<rainbow_message> read_message(const Scheme &scheme, const File &file);

// Refuses "-" more than once.
void check_standard_input(std::initializer_list<std::string> inputs);

} // namespace rainbow_tool
