// Every operation of one field against the Python model, on the back ends that the environment
// variable TEST_BACKENDS lists.
#include "support/catch.hpp"
#include "trial.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace {

constexpr size_t end = Placement::at_end;
constexpr Placement against_upper_guard = {end, end, end};
constexpr Placement against_lower_guard = {0, 0, 0};

std::vector<std::string> backends() {
    const char *list = std::getenv("TEST_BACKENDS");
    REQUIRE(list != nullptr);
    std::istringstream words(list);
    std::vector<std::string> names;
    for (std::string name; std::getline(words, name, ',');) {
        names.push_back(name);
    }
    REQUIRE(!names.empty());
    return names;
}

std::vector<operation> operations(unsigned traits) {
    std::vector<operation> found;
    for (size_t i = 0; i < field_under_test.operation_count; i++) {
        if ((field_under_test.operations[i].traits & traits) == traits) {
            found.push_back(field_under_test.operations[i]);
        }
    }
    REQUIRE(!found.empty());
    return found;
}

// The most elements that one unrolled iteration of any back end takes.
size_t tile(const operation &op) {
    const size_t stride = std::min(op.a.stride, op.traits & SUMS ? SIZE_MAX : op.result.stride);
    const size_t planes = field_under_test.characteristic == 2 ? 64 : 128;
    return stride <= 16 ? 256 * 8 / stride : planes;
}

size_t past_three_tiles(const operation &op) {
    return 3 * tile(op) + tile(op) / 8 + 1;
}

// Where an operand can start within a cache line.
std::vector<size_t> offsets(const operation &op) {
    std::vector<size_t> all;
    const size_t step = std::min(op.a.alignment, op.result.alignment);
    for (size_t offset = 0; offset <= Trial::max_offset; offset += step) {
        all.push_back(offset);
    }
    return all;
}

// Makes the calls on each back end. Catch2 hears only of the first fault, since its assertions
// cost more than the calls.
void check(const operation &op, Trial &trial, const std::vector<Call> &calls) {
    for (const std::string &backend : backends()) {
        CAPTURE(op.name, backend);
        REQUIRE(field_under_test.set_backend(backend.c_str()) == 0);
        REQUIRE(field_under_test.backend() == backend);
        std::string fault;
        for (size_t i = 0; i < calls.size() && fault.empty(); i++) {
            fault = trial.fault(calls[i]);
        }
        CHECK(fault == "");
    }
}

// One call for each alias, with the constants taken in turn.
void add_calls(std::vector<Call> &calls, const operation &op, const Trial &trial, size_t n,
               Placement placement) {
    for (const Alias alias : trial.aliases()) {
        // The last two constants are random: zero and one would hide most faults.
        const size_t constant = op.constant_count - 1 - n % std::min<size_t>(op.constant_count, 2);
        calls.push_back({n, constant, alias, placement});
    }
}

// Each operand meets every offset, and the three drift against each other.
Placement staggered(const std::vector<size_t> &offsets, size_t i, size_t shift) {
    const size_t count = offsets.size();
    return {offsets[i], offsets[(3 * i + shift) % count], offsets[(5 * i + 2 * shift) % count]};
}

} // namespace

TEST_CASE("every sample with every constant") {
    for (const operation &op : operations(0)) {
        Trial trial(op, op.sample_count);
        std::vector<Call> calls;
        calls.reserve(op.constant_count);
        for (size_t constant = 0; constant < op.constant_count; constant++) {
            calls.push_back({op.sample_count, constant, Alias::none, against_upper_guard});
        }
        check(op, trial, calls);
    }
}

TEST_CASE("every length past three unrolled iterations") {
    for (const operation &op : operations(TAKES_ARRAYS)) {
        Trial trial(op, past_three_tiles(op));
        std::vector<Call> calls;
        for (size_t n = 0; n <= past_three_tiles(op); n++) {
            add_calls(calls, op, trial, n, against_upper_guard);
            if (n <= tile(op) + 1) {
                calls.push_back({n, op.constant_count - 1, Alias::none, against_lower_guard});
            }
        }
        check(op, trial, calls);
    }
}

TEST_CASE("every misalignment") {
    for (const operation &op : operations(TAKES_ARRAYS)) {
        const std::vector<size_t> starts = offsets(op);
        Trial trial(op, 2 * tile(op) + 3);
        std::vector<Call> calls;
        for (const size_t n : {size_t{1}, size_t{6}, tile(op) - 1, 2 * tile(op) + 3}) {
            for (size_t i = 0; i < starts.size(); i++) {
                add_calls(calls, op, trial, n, staggered(starts, i, n));
            }
        }
        check(op, trial, calls);
    }
}

TEST_CASE("long vectors") {
    for (const operation &op : operations(TAKES_ARRAYS)) {
        const size_t whole_pages = 16384 * 8 / op.a.stride;
        const size_t longest = std::max<size_t>(whole_pages + whole_pages / 4 + 37, 1031);
        Trial trial(op, longest);
        std::vector<Call> calls;
        add_calls(calls, op, trial, longest, against_upper_guard);
        calls.push_back({whole_pages, op.constant_count - 1, Alias::none, against_lower_guard});
        calls.push_back({longest - 1, op.constant_count - 1, Alias::none, {8, 40, 24}});
        check(op, trial, calls);
    }
}

TEST_CASE("memory is safe when an input's spare bits are set") {
    for (const operation &op : operations(0)) {
        const size_t n = op.traits & TAKES_ARRAYS ? tile(op) + 3 : 1;
        Trial trial(op, n);
        trial.spoil_inputs();
        check(op, trial, {{n, op.constant_count - 1, Alias::none, against_upper_guard}});
    }
}

TEST_CASE("every length at every misalignment", "[.full]") {
    for (const operation &op : operations(TAKES_ARRAYS)) {
        const std::vector<size_t> starts = offsets(op);
        Trial trial(op, past_three_tiles(op));
        std::vector<Call> calls;
        for (size_t n = 0; n <= past_three_tiles(op); n++) {
            for (size_t i = 0; i < starts.size(); i++) {
                add_calls(calls, op, trial, n, staggered(starts, i, n));
            }
        }
        check(op, trial, calls);
    }
}
