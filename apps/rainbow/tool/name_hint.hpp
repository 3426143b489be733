// What someone who typed an unknown scheme may have meant.
#pragma once

#include <string>

namespace rainbow_tool {

// One or two sentences.
std::string hint_for_name(const std::string &name);

} // namespace rainbow_tool
