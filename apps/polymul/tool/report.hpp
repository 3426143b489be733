// What `polymul bench` measured, as a table, CSV or JSON.
#pragma once

#include "contender.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gfgen::tool {

struct Measurement {
    size_t words = 0;
    // The best time of each contender, in their order; nothing where one does not take the size.
    std::vector<std::optional<double>> seconds;
};

// A table grows a line at a time, so that a long sweep shows its progress.
std::string table_head(const std::vector<Contender> &contenders);
std::string table_line(const std::vector<Contender> &contenders, const Measurement &measurement);

std::string as_csv(const std::vector<Contender> &contenders,
                   const std::vector<Measurement> &measurements);
std::string as_json(const std::vector<Contender> &contenders,
                    const std::vector<Measurement> &measurements);

} // namespace gfgen::tool
