// Lays measurements out as a Markdown table.
#pragma once

#include "harness/harness.hpp"

#include <map>
#include <ostream>

namespace bench {

// By contender: the seconds per operation of each repetition, in ascending order.
using Timings = std::map<std::string, std::vector<double>>;

void print_table(std::ostream &out, const std::vector<Row> &rows, const Timings &timings);

} // namespace bench
