// What the tools share, under this tool's namespace.
#pragma once

#include "common/error.hpp"
#include "common/file.hpp"
#include "common/json.hpp"
#include "common/output_file.hpp"
#include "common/path.hpp"
#include "common/text.hpp"

namespace raidq {

using namespace gfgen::tool;

} // namespace raidq
