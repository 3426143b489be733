// GF(31) beside plain `% 31` loops built with -O3 -march=native.
// lint-field: gf31.yaml
#include "gf31.h"
#include "harness/harness.hpp"
#include "plain.h"

#include <algorithm>
#include <array>
#include <iostream>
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
    return {ours.name, bytes, ours, {peer}, target};
}

std::vector<bench::Row> rows_for(Operands &operands) {
    uint8_t *dst = operands.dst.data();
    const uint8_t *a = operands.a.data();
    const uint8_t *b = operands.b.data();
    const uint8_t *system = operands.system.data();
    uint8_t *work = operands.work.data();
    const std::string backend = std::string(", ") + gf31_backend();

    const bench::Contender axpy = {"vec_axpy" + backend,
                                   [=] { gf31_vec_axpy(dst, a, 23, length); }};
    const bench::Contender solve = {"matrix_solve_left, 28 x 28" + backend,
                                    [=] { gf31_matrix_solve_left(dst, a, b, unknowns, work); }};
    return {
        checked_row(operands, axpy, {"% 31", [=] { plain_axpy(dst, a, 23, length); }}, length, 4),
        checked_row(operands, axpy,
                    {"% 31 after a cast", [=] { narrowed_axpy(dst, a, 23, length); }}, length),
        checked_row(operands, {"vec_mul" + backend, [=] { gf31_vec_mul(dst, a, b, length); }},
                    {"products % 31", [=] { plain_mul(dst, a, b, length); }}, length),
        checked_row(operands, {"vec_dot" + backend, [=] { *dst = gf31_vec_dot(a, b, length); }},
                    {"one % 31", [=] { *dst = plain_dot(a, b, length); }}, length),
        checked_row(operands,
                    {"quadratic_eval, 84 x 56" + backend,
                     [=] { gf31_quadratic_eval(dst, system, a, variables, forms); }},
                    {"one % 31 a form", [=] { plain_quadratic(dst, system, a, variables, forms); }},
                    0),
        {solve.name, 0, solve},
    };
}

} // namespace

int main(int argc, char **argv) try {
    static Operands operands;
    std::mt19937 random(31); // NOLINT(bugprone-random-generator-seed): the same operands each run
    fill(operands.a, random);
    fill(operands.b, random);
    fill(operands.dst, random);
    fill(operands.system, random);
    return bench::run(argc, argv,
                      "GF(31) beside plain loops: GB/s of one 16 KiB operand, or times.",
                      rows_for(operands));
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
