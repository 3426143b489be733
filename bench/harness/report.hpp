// What a benchmark prints. Rows that a filter left unmeasured are left out.
#pragma once

#include "harness/harness.hpp"

#include <ostream>

namespace bench {

// By contender: the seconds per operation of each repetition, in the order that they ran.
using Timings = std::map<std::string, std::vector<double>>;

// A `Report` of scoreboard/results.py.
void print_json(std::ostream &out, const Suite &suite, const Timings &timings);

// The best times and their ratio, for a quick look while tuning.
void print_lines(std::ostream &out, const Suite &suite, const Timings &timings);

} // namespace bench
