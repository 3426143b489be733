// `polymul mul`.
#pragma once

#include <string>

namespace gfgen::tool {

struct MulRequest {
    std::string a, b;
    std::string output; // empty if not given
    std::string method = "auto";
    bool hex = false;
    bool force = false;
};

void run_mul(const MulRequest &request);

} // namespace gfgen::tool
