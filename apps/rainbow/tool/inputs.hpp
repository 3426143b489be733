// Reading keys, signatures and messages, and keeping outputs off them.
#pragma once

#include "common/file.hpp"
#include "scheme.hpp"

#include <initializer_list>

namespace rainbow_tool {

// The first `limit` bytes of a file, and one more if it is longer.
Bytes read_at_most(const gfgen::tool::File &file, size_t limit);

// A key or a signature of the scheme. Any other length is a UsageError that says what would fit.
Bytes read_object(const Scheme &scheme, rainbow_object object, const std::string &path);

// Feeds a file of any length to the scheme's hash.
Owned<rainbow_message> read_message(const Scheme &scheme, const gfgen::tool::File &file);

// Refuses "-" more than once.
void check_standard_input(std::initializer_list<std::string> inputs);
// Refuses an output that is one of the inputs, even with --force.
void check_output(const std::string &output, std::initializer_list<std::string> inputs);
// Refuses to write binary data to a terminal.
void check_not_terminal(const gfgen::tool::File &output);

} // namespace rainbow_tool
