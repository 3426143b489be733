// polymul beside gf2x and bitpolymul2, against its targets: one core, equal operands, allocation
// included. POLYMUL_GF2X and POLYMUL_BITPOLYMUL2 in the environment give the peers' shared
// libraries; without the first, the installed gf2x is timed. POLYMUL_MAX_LOG (default 20, at most
// 23) ends the sweep at that power of two.
#include "common/error.hpp"
#include "harness/harness.hpp"
#include "polymul/tool/trial.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace {

using gfgen::tool::Contender;
using gfgen::tool::Trial;

// Operands are made, and each contender's product checked, when they are first needed.
class Trials {
  public:
    bench::Contender timed(const Contender &contender, size_t words, size_t count = 1) {
        const auto trial = std::make_shared<const Trial *>();
        const auto run = [trial, contender, count] {
            for (size_t i = 0; i < count; i++) {
                (*trial)->run(contender);
            }
        };
        const auto prepare = [this, trial, contender, words] {
            if (*trial == nullptr) {
                *trial = &trials_.try_emplace(words, words, random_).first->second;
                (void)(*trial)->time(contender, 1);
            }
        };
        const std::string times = count > 1 ? "x" + std::to_string(count) : "";
        return {contender.name + "/" + std::to_string(words) + times, run, prepare};
    }

  private:
    std::mt19937_64 random_{std::random_device{}()};
    std::map<size_t, Trial> trials_;
};

double gf2x_target(size_t words) {
    if (words <= 512) {
        return (words & (words - 1)) == 0 ? 2 : 1.6;
    }
    return words < (1 << 14) ? 2.5 : words < (1 << 16) ? 8 : 10;
}

std::vector<size_t> sizes() {
    const char *given = std::getenv("POLYMUL_MAX_LOG");
    const long most = std::clamp(given != nullptr ? std::strtol(given, nullptr, 10) : 20, 10L, 23L);
    std::vector<size_t> result = {16, 32, 64, 128, 256, 277, 512};
    for (long log = 10; log <= most; log += log < 22 ? 2 : 1) {
        result.push_back(size_t{1} << log);
    }
    return result;
}

int run(int argc, char **argv) {
    using namespace gfgen::tool;
    const char *gf2x_path = std::getenv("POLYMUL_GF2X");
    const char *bitpolymul2_path = std::getenv("POLYMUL_BITPOLYMUL2");
    const auto gf2x = gf2x_path != nullptr ? load_gf2x(gf2x_path) : installed_gf2x();
    const Contender ours = own_method(POLYMUL_AUTO);
    Trials trials;
    std::vector<bench::Row> rows;
    for (const size_t words : sizes()) {
        const std::string title = std::to_string(words) + " words";
        rows.push_back({title + ", gf2x", 0, trials.timed(ours, words)});
        if (gf2x) {
            rows.back().peers = {trials.timed(*gf2x, words)};
            // A gf2x without PCLMUL is no fair baseline.
            rows.back().target = gf2x->name == "gf2x" ? gf2x_target(words) : 0;
        }
        if (words >= 1024) {
            rows.push_back({title + ", bitpolymul2", 0, trials.timed(ours, words)});
            if (bitpolymul2_path != nullptr) {
                rows.back().peers = {trials.timed(load_bitpolymul2(bitpolymul2_path), words)};
                rows.back().target = words < (1 << 16) ? 2.5 : 3;
            }
        }
    }
    // Ten products of 10% more words, against eleven at the power of two.
    for (const size_t power : {1 << 10, 1 << 12, 1 << 14, 1 << 16}) {
        rows.push_back({std::to_string(power) + " words + 10%, per word",
                        0,
                        trials.timed(ours, power + power / 10, 10),
                        {trials.timed(ours, power, 11)},
                        1 / 1.25});
    }
    return bench::run(argc, argv, std::string("polymul on ") + polymul_backend(), rows);
}

} // namespace

int main(int argc, char **argv) {
    return gfgen::tool::run_tool("polymul_bench", 1, [&] { return run(argc, argv); });
}
