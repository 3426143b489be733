#include "commands.hpp"
#include "support/code.hpp"
#include "support/console.hpp"

#include <algorithm>

namespace raidq {
namespace {

constexpr uint64_t default_top = 10;

// Searches in slices, so that there is progress to show.
std::vector<raidq_candidate> best_candidates(const Options &options,
                                             const std::vector<uint16_t> &given, size_t top) {
    constexpr unsigned slice = 0x1000;
    const unsigned end = options.bytewise ? 0x100 : 0x10000;
    Progress progress(options, "searching", end, Progress::Unit::items);
    std::vector<raidq_candidate> best;
    for (unsigned first = 0; first < end; first += slice) {
        const size_t kept = best.size();
        best.resize(kept + top);
        size_t found = 0;
        expect_ok(raidq_search(given.data(), static_cast<unsigned>(given.size()),
                               static_cast<uint16_t>(std::max(first, 1U)),
                               static_cast<uint16_t>(std::min(first + slice, end) - 1), &best[kept],
                               top, &found));
        best.resize(kept + found);
        std::sort(best.begin(), best.end(), [](const auto &a, const auto &b) {
            return a.limit != b.limit ? a.limit > b.limit : a.generator < b.generator;
        });
        best.resize(std::min(best.size(), top));
        progress.show(first + slice);
    }
    return best;
}

} // namespace

Status search_command(const Options &options) {
    if (options.inputs.size() > 1) {
        throw UsageError("search takes one list, written with commas, such as 1,2,0x85");
    }
    const std::vector<uint16_t> given =
        parse_generators(options.inputs.empty() ? "1,2,0x85" : options.inputs.front());
    if (given.size() == RAIDQ_MAX_GENERATORS) {
        throw UsageError("a code has at most " + std::to_string(given.size()) + " generators");
    }
    if (options.top == 0) {
        throw UsageError("--top must be at least 1");
    }
    const size_t top = std::min<uint64_t>(options.top.value_or(default_top), UINT16_MAX);

    Json results = Json::array();
    for (const raidq_candidate &candidate : best_candidates(options, given, top)) {
        std::vector<uint16_t> generators = given;
        generators.push_back(candidate.generator);
        say(options, generators_text(generators) + "  k <= " + std::to_string(candidate.limit));
        results.push(Json::object()
                         .set("generators", Json::array(generators))
                         .set("limit", candidate.limit));
    }
    return emit(options, Status::ok, Json::object().set("limits", results));
}

} // namespace raidq
