// The RAIDq library beside ISA-L, on one core. docs/raidq.md describes the method.
#include <benchmark/benchmark.h>
#include <gfgen/raidq.h>

#include <algorithm>
#include <cstring>
#include <iostream>

#include "harness/harness.hpp"
#include "peer.hpp"
#include "stripe.hpp"

namespace {

constexpr size_t KiB = 1024;
constexpr size_t MEMORY_BYTES = 512 * KiB * KiB;

// Blocks at multiples of 4 KiB compete for the same cache sets. This gap between them avoids that.
constexpr size_t STAGGER = 320;

struct Shape {
    unsigned k;
    unsigned m;
    size_t len;
    size_t gap = 0;
    // Null: each library takes the best instructions that it has for this CPU.
    const char *backend = nullptr;

    std::string title(const std::string &operation) const {
        std::string text = operation + " " + std::to_string(k) + "+" + std::to_string(m) + ", ";
        text += std::to_string(len / KiB) + " KiB";
        text += gap != 0 ? ", staggered" : "";
        return backend != nullptr ? text + ", both on " + backend : text;
    }
};

void check(int error) {
    if (error != RAIDQ_OK) {
        throw std::runtime_error(raidq_strerror(error));
    }
}

std::function<void()> selection(const Shape &shape) {
    static const std::string best = raidq_backend();
    const std::string name = shape.backend != nullptr ? shape.backend : best;
    return [name] { check(raidq_set_backend(name.c_str())); };
}

std::shared_ptr<raidq_code> default_code(const Shape &shape) {
    selection(shape)();
    raidq_code *code = nullptr;
    check(raidq_new(&code, shape.k, shape.m, nullptr));
    return {code, raidq_free};
}

std::shared_ptr<Stripe> make_stripe(const Shape &shape) {
    return std::make_shared<Stripe>(shape.k, shape.m, shape.len, shape.gap);
}

bench::Row row(const std::string &operation, const Shape &shape, const Operation &ours,
               const Operation &peer, double target) {
    const std::string title = shape.title(operation);
    bench::Row result = {title,
                         static_cast<double>(shape.k * shape.len),
                         {"raidq: " + title, ours, selection(shape)},
                         {},
                         target};
    if (peer) {
        result.peers.push_back({"ISA-L: " + title, peer});
    }
    return result;
}

Operation encoder(const Shape &shape, const std::shared_ptr<Stripe> &stripe) {
    return [code = default_code(shape), stripe] {
        check(raidq_encode(code.get(), stripe->blocks(), stripe->checksums(), stripe->len));
    };
}

// Our Cauchy code must accept what ISA-L writes, which checks both sides of the comparison.
void check_peer_encoder(const Operation &peer, Stripe &stripe) {
    if (peer) {
        raidq_code *cauchy = nullptr;
        peer();
        check(raidq_new_cauchy(&cauchy, stripe.k, stripe.m));
        check(raidq_verify(cauchy, stripe.blocks(), stripe.len));
        raidq_free(cauchy);
    }
}

bench::Row encode_row(const std::string &operation, const Shape &shape, double target) {
    const auto stripe = make_stripe(shape);
    const Operation ours = encoder(shape, stripe);
    const Operation peer = peer::encoder(stripe, shape.backend);
    check_peer_encoder(peer, *stripe);
    return row(operation, shape, ours, peer, target);
}

void check_decoder(const Operation &encode, const Operation &decode, Stripe &stripe,
                   const std::vector<unsigned> &lost) {
    const std::vector<uint8_t> before(stripe.blocks()[0], stripe.blocks()[stripe.k]);
    encode();
    for (const unsigned block : lost) {
        std::memset(stripe.blocks()[block], 0, stripe.len);
    }
    decode();
    if (std::memcmp(before.data(), stripe.blocks()[0], before.size()) != 0) {
        throw std::runtime_error("a decoder did not restore the data");
    }
}

// Each library decodes its own code, with the algebra done beforehand.
bench::Row decode_row(const Shape &shape, double target) {
    const auto stripe = make_stripe(shape);
    std::vector<unsigned> lost(shape.m);
    for (unsigned i = 0; i < shape.m; i++) {
        lost[i] = i * shape.k / shape.m + 1;
    }
    raidq_decoder *prepared = nullptr;
    check(raidq_decoder_new(&prepared, default_code(shape).get(), lost.data(), shape.m));
    const std::shared_ptr<raidq_decoder> decoder(prepared, raidq_decoder_free);
    const Operation ours = [decoder, stripe] {
        check(raidq_decoder_run(decoder.get(), stripe->blocks(), stripe->len));
    };
    check_decoder(encoder(shape, stripe), ours, *stripe, lost);
    const Operation peer = peer::decoder(stripe, lost);
    if (peer) {
        check_decoder(peer::encoder(stripe, nullptr), peer, *stripe, lost);
    }
    return row("Decode 4 data of", shape, ours, peer, target);
}

bench::Row update_row(const Shape &shape) {
    const auto stripe = make_stripe(shape);
    const Operation ours = [code = default_code(shape), stripe] {
        check(raidq_update(code.get(), 1, nullptr, stripe->blocks()[1], stripe->checksums(),
                           stripe->len));
    };
    bench::Row result = row("Add one block to", shape, ours, peer::updater(stripe, 1), 0);
    result.bytes = static_cast<double>(shape.len);
    return result;
}

// Reads `streams` blocks side by side, and does no more with them than it must.
template <unsigned streams> void read_inputs(Stripe &stripe) {
    using Lane = uint64_t __attribute__((vector_size(16)));
    constexpr size_t lanes = 64 / sizeof(Lane);
    Lane sums[lanes] = {};
    for (unsigned first = 0; first < stripe.k; first += streams) {
        for (size_t at = 0; at < stripe.len; at += 64) {
#pragma GCC unroll 16
            for (size_t i = 0; i < streams * lanes; i++) {
                Lane lane;
                std::memcpy(&lane, stripe.blocks()[first + i / lanes] + at + i % lanes * 16, 16);
                sums[i % lanes] ^= lane;
            }
        }
    }
    const Lane sum = sums[0] ^ sums[1] ^ sums[2] ^ sums[3];
    benchmark::DoNotOptimize(sum[0] ^ sum[1]);
}

// Each operation takes the next of so many stripes that no cache holds them.
void add_memory_rows(std::vector<bench::Row> &rows, const Shape &shape) {
    std::vector<std::shared_ptr<Stripe>> stripes(MEMORY_BYTES / (shape.k * shape.len));
    std::generate(stripes.begin(), stripes.end(), [&] { return make_stripe(shape); });
    const auto turn = std::make_shared<size_t>(0);
    const auto in_rotation = [&](const auto &make) -> Operation {
        std::vector<Operation> operations(stripes.size());
        std::transform(stripes.begin(), stripes.end(), operations.begin(), make);
        if (!operations[0]) {
            return {};
        }
        return [operations, turn] { operations[++*turn % operations.size()](); };
    };
    const bench::Row beside_peer = row(
        "Encode from DRAM", shape, in_rotation([&](const auto &s) { return encoder(shape, s); }),
        in_rotation([](const auto &s) { return peer::encoder(s, nullptr); }), 0);
    const auto add_beside_reading = [&](const std::string &how, void (*read)(Stripe &)) {
        const auto reader = [read](const auto &s) -> Operation { return [read, s] { read(*s); }; };
        rows.push_back(beside_peer);
        rows.back().peers = {{shape.title("Reading " + how + ":"), in_rotation(reader)}};
        rows.back().target = 0.85;
    };
    add_beside_reading("in turn", read_inputs<1>);
    add_beside_reading("four at a time", read_inputs<4>);
    rows.push_back(beside_peer);
}

std::vector<bench::Row> make_rows() {
    constexpr size_t len = 16 * KiB;
    const std::string best = raidq_backend();
    selection({});
    const bool avx2_is_another = best != "avx2" && raidq_set_backend("avx2") == RAIDQ_OK;

    std::vector<bench::Row> rows;
    for (const unsigned k : {10, 64}) {
        rows.push_back(encode_row("Encode", {k, 4, len}, 1.5));
        rows.push_back(encode_row("Encode", {k, 4, len, STAGGER}, 1.4));
        if (avx2_is_another) {
            rows.push_back(encode_row("Encode", {k, 4, len, 0, "avx2"}, 1.5));
        }
    }
    for (const size_t gap : {size_t{0}, STAGGER}) {
        rows.push_back(decode_row({10, 4, len, gap}, 1.0));
        rows.push_back(decode_row({64, 4, len, gap}, 1.4));
        rows.push_back(encode_row("Cauchy", {20, 6, len, gap}, 1.2));
    }
    rows.push_back(encode_row("Encode", {10, 2, len}, 0));
    rows.push_back(encode_row("Encode", {10, 3, len}, 0));
    rows.push_back(encode_row("Encode", {128, 4, len}, 0));
    rows.push_back(encode_row("Encode", {10, 4, KiB}, 0));
    rows.push_back(encode_row("Cauchy", {21, 6, len}, 0));
    rows.push_back(update_row({10, 4, len}));
    add_memory_rows(rows, {64, 4, 256 * KiB});
    add_memory_rows(rows, {64, 4, 256 * KiB, STAGGER});
    selection({})();
    return rows;
}

} // namespace

int main(int argc, char **argv) {
    try {
        const std::vector<bench::Row> rows = make_rows();
        return bench::run(argc, argv, std::string("RAIDq on ") + raidq_backend(), rows);
    } catch (const std::exception &error) {
        std::cerr << "raidq_bench: " << error.what() << '\n';
        return 1;
    }
}
