// GF(31) beside plain `% 31` loops built with -O3 -march=native.
// lint-field: gf31.yaml
#include "gf31.h"
#include "harness/floors.h"
#include "harness/harness.hpp"
#include "plain.h"

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

namespace {

constexpr size_t length = 16384;
// The public map of Rainbow(31, 28, 28, 28), and a system that it solves to sign.
constexpr size_t variables = 84, forms = 56, unknowns = 28;
constexpr size_t system_length = variables * (variables + 1) / 2 * forms;

using Operand = std::array<uint8_t, length>;

struct Operands {
    alignas(64) Operand a, b, dst;
    alignas(64) Operand xored; // the floors' output, whose bytes are no elements
    alignas(64) std::array<uint8_t, system_length> system;
    std::vector<uint8_t> work = std::vector<uint8_t>(gf31_matrix_work_bytes(unknowns, unknowns));
};

template <typename Array> void fill(Array &array, std::mt19937 &random) {
    std::generate(array.begin(), array.end(), [&] { return static_cast<uint8_t>(random() % 31); });
}

// A row of the table, once both sides have given the same dst.
bench::Row checked_row(Operands &operands, const bench::Contender &ours,
                       const bench::Contender &peer, double bytes, double target = 0) {
    const Operand before = operands.dst;
    ours.run();
    const Operand result = operands.dst;
    operands.dst = before;
    peer.run();
    if (operands.dst != result) {
        throw std::runtime_error(ours.name + " disagrees with " + peer.name);
    }
    return {ours.name, bytes, ours, {peer}, {target}};
}

std::vector<bench::Row> rows_for(Operands &operands) {
    uint8_t *dst = operands.dst.data();
    uint8_t *xored = operands.xored.data();
    const uint8_t *a = operands.a.data();
    const uint8_t *b = operands.b.data();
    const uint8_t *system = operands.system.data();
    uint8_t *work = operands.work.data();

    const bench::Contender axpy = {"vec_axpy", [=] { gf31_vec_axpy(dst, a, 23, length); }};
    const bench::Contender solve = {"matrix_solve_left, 28 × 28",
                                    [=] { gf31_matrix_solve_left(dst, a, b, unknowns, work); }};
    std::vector<bench::Row> rows = {
        checked_row(operands, axpy, {"% 31/axpy", [=] { plain_axpy(dst, a, 23, length); }}, length,
                    4),
        checked_row(operands, axpy,
                    {"% 31 after a cast", [=] { narrowed_axpy(dst, a, 23, length); }}, length),
        checked_row(operands, {"vec_mul", [=] { gf31_vec_mul(dst, a, b, length); }},
                    {"% 31/mul", [=] { plain_mul(dst, a, b, length); }}, length),
        checked_row(operands, {"vec_dot", [=] { *dst = gf31_vec_dot(a, b, length); }},
                    {"one % 31/dot", [=] { *dst = plain_dot(a, b, length); }}, length),
        checked_row(
            operands,
            {"quadratic_eval, 56 forms in 84 variables",
             [=] { gf31_quadratic_eval(dst, system, a, variables, forms); }},
            {"one % 31/quadratic", [=] { plain_quadratic(dst, system, a, variables, forms); }}, 0),
        {solve.name, 0, solve},
    };
    rows[0].floors = {{"XOR/two buffers", [=] { floor_xor(xored, xored, a, length); }}};
    rows[1].floors = rows[0].floors;
    rows[2].floors = {{"XOR/three buffers", [=] { floor_xor(xored, a, b, length); }}};
    return rows;
}

bench::Suite make_suite(const bench::Arguments & /*arguments*/) {
    static Operands operands;
    std::mt19937 random(31); // NOLINT(bugprone-random-generator-seed): the same operands each run
    fill(operands.a, random);
    fill(operands.b, random);
    fill(operands.dst, random);
    fill(operands.system, random);
    return {gf31_backend(), rows_for(operands)};
}

} // namespace

int main(int argc, char **argv) {
    return bench::run(argc, argv, make_suite);
}
