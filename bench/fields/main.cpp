// vec_axpy and vec_mul of generated fields beside ISA-L, GF-Complete and NTL.
#include "adapter.h"
#include "peers.hpp"

#include <iostream>
#include <stdexcept>

extern "C" const bench_field any_8_adapter, any_16_adapter, any_32_adapter, gf2_64_adapter,
    gf2_128_adapter, gf2_128_tower_adapter, gf2_128_binius_adapter, gf2_256_adapter,
    gf2_384_adapter;

namespace {

enum class Operation { axpy, mul };

struct Case {
    Operation operation;
    const char *label;
    const bench_field &field;
    double target;
    const char *backend = nullptr; // by default the best, or the one that GFGEN_BACKEND names
    Configurations configurations = Configurations::natural;
};

std::vector<Case> cases() {
    return {
        {Operation::axpy, "any 8-bit", any_8_adapter, 0.9},
        {Operation::axpy, "any 16-bit", any_16_adapter, 6},
        {Operation::axpy, "any 32-bit", any_32_adapter, 5},
        {Operation::axpy, "any 16-bit", any_16_adapter, 2.5, "avx2"},
        {Operation::axpy, "any 32-bit", any_32_adapter, 2.5, "avx2"},
        {Operation::axpy, "gf2_64", gf2_64_adapter, 14},
        {Operation::axpy, "gf2_128", gf2_128_adapter, 22},
        {Operation::axpy, "gf2_128_tower", gf2_128_tower_adapter, 10},
        {Operation::mul, "gf2_128", gf2_128_adapter, 18},
        {Operation::mul, "gf2_128_binius", gf2_128_binius_adapter, 8},
        {Operation::mul, "gf2_128_tower", gf2_128_tower_adapter, 8},
        {Operation::mul, "gf2_256", gf2_256_adapter, 40},
        {Operation::mul, "gf2_384", gf2_384_adapter, 40},
        // Where GF-Complete's default, which most of its users run, is far from its fastest.
        {Operation::axpy, "gf2_64", gf2_64_adapter, 0, nullptr, Configurations::default_only},
        {Operation::axpy, "gf2_128", gf2_128_adapter, 0, nullptr, Configurations::default_only},
        // For those who can keep their data in GF-Complete's own layout.
        {Operation::axpy, "any 16-bit", any_16_adapter, 0, nullptr, Configurations::altmap},
        {Operation::axpy, "any 32-bit", any_32_adapter, 0, nullptr, Configurations::altmap},
        {Operation::axpy, "gf2_64", gf2_64_adapter, 0, nullptr, Configurations::altmap},
        {Operation::axpy, "gf2_128", gf2_128_adapter, 0, nullptr, Configurations::altmap},
    };
}

size_t length(const bench_field &field) {
    return operand_bytes / (field.bits / 8);
}

// x^bits in a polynomial field, which is its modulus without the top term.
Operand low_terms(const bench_field &field) {
    Operand top{}, x{}, product{};
    top[field.bits / 8 - 1] = 0x80;
    x[0] = 2;
    field.mul(product.data(), top.data(), x.data(), 1);
    return product;
}

Peers peers_of(const Case &c, Operands &operands) {
    if (c.field.bits == 8) {
        return isal_axpy(operands);
    }
    if (c.field.bits <= 128) {
        return gf_complete_axpy(operands, c.field.bits, c.configurations);
    }
    return ntl_mul(operands, c.field.bits, low_terms(c.field).data());
}

Operand in_peer_field(const bench_field &field, const Operand &operand) {
    Operand converted{};
    field.to_peer(converted.data(), operand.data(), length(field));
    return converted;
}

// Peers multiply by a constant where we multiply vectors, so b repeats one element for them.
Operand repeat_first_element(const bench_field &field, const Operand &operand) {
    Operand repeated{};
    for (size_t i = 0; i < operand_bytes; i++) {
        repeated[i] = operand[i % (field.bits / 8)];
    }
    return repeated;
}

bool agrees(const Case &c, const Peer &peer, const Operands &operands) {
    const bench_field &field = c.field;
    const Operand b = field.bits <= 128 ? repeat_first_element(field, operands.b) : operands.b;
    Operand ours = c.operation == Operation::axpy ? operands.dst : Operand{};
    Operand theirs = in_peer_field(field, ours);
    if (c.operation == Operation::axpy) {
        field.axpy(ours.data(), operands.a.data(), b.data(), length(field));
    } else {
        field.mul(ours.data(), operands.a.data(), b.data(), length(field));
    }
    peer.compute(theirs, in_peer_field(field, operands.a), in_peer_field(field, b));
    return in_peer_field(field, ours) == theirs;
}

bench::Contender our_contender(const Case &c, const std::string &backend, Operands &operands) {
    const bench_field &field = c.field;
    const size_t n = length(field);
    bench::Contender ours;
    ours.prepare = [&field, backend] { field.set_backend(backend.c_str()); };
    if (c.operation == Operation::axpy) {
        ours.name = "vec_axpy ";
        ours.run = [&field, &operands, n] {
            field.axpy(operands.dst.data(), operands.a.data(), operands.next_constant(), n);
        };
    } else {
        ours.name = "vec_mul ";
        ours.run = [&field, &operands, n] {
            field.mul(operands.dst.data(), operands.a.data(), operands.b.data(), n);
        };
    }
    ours.name += std::string(c.label) + ", " + backend;
    return ours;
}

bench::Row checked_row(const Case &c, Operands &operands) {
    bench::Row row;
    row.ours = our_contender(c, c.field.backend(), operands);
    row.title = row.ours.name + (c.backend ? " forced" : "");
    row.bytes = static_cast<double>(length(c.field) * c.field.bits) / 8;
    row.target = c.target;
    for (const Peer &peer : peers_of(c, operands)) {
        if (peer.compute && !agrees(c, peer, operands)) {
            throw std::runtime_error(row.ours.name + " disagrees with " + peer.timed.name);
        }
        row.peers.push_back(peer.timed);
    }
    return row;
}

} // namespace

int main(int argc, char **argv) try {
    static Operands operands;
    const std::string best = any_8_adapter.backend();
    std::vector<bench::Row> rows;
    for (const Case &c : cases()) {
        if (c.field.set_backend(c.backend ? c.backend : best.c_str()) == 0) {
            rows.push_back(checked_row(c, operands));
        } else {
            std::cout << c.label << ": not run, since this CPU lacks its back end\n";
        }
    }
    return bench::run(argc, argv,
                      "Generated fields: GB/s of one 16 KiB operand, set-up included.\n"
                      "Targets are for AVX-512 with GFNI, unless a back end is forced.",
                      rows);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
