// `polymul bench`.
#pragma once

#include <string>
#include <vector>

namespace gfgen::tool {

struct BenchRequest {
    std::vector<std::string> sizes;   // empty for the default
    std::vector<std::string> methods; // likewise
    bool thesis = false;
    std::string gf2x;        // a library's path; empty for the installed one
    std::string bitpolymul2; // likewise; empty for none
    bool no_peers = false;
    double seconds = 0.1; // for each contender at each size
    std::string format = "table";
    std::string output = "-";
    bool force = false;
};

// Throws WrongProduct if any contender gives one.
void run_bench(const BenchRequest &request);

} // namespace gfgen::tool
