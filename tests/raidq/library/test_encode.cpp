// Encoding and updating, against the definitions.
#include "support/catch.hpp"

#include <cstring>

#include "stripe.hpp"
#include "support/guarded_buffer.hpp"

namespace {

Numbers checksum_numbers(const Code &code) {
    Numbers numbers(code.m());
    std::iota(numbers.begin(), numbers.end(), code.k());
    return numbers;
}

Stripe encoded(const Code &code, const Stripe &stripe, Random &random) {
    Stripe copy = stripe.without(checksum_numbers(code), random);
    const std::vector<uint8_t *> blocks = copy.pointers();
    REQUIRE(raidq_encode(code, blocks.data(), &blocks[code.k()], copy.len()) == RAIDQ_OK);
    return copy;
}

} // namespace

TEST_CASE("every kind of code encodes as it is defined, on every back end", "[backends]") {
    on_each_backend([](const std::string &backend) {
        REQUIRE(raidq_backend() == backend);
        Random random = seeded(2);
        for (const unsigned k : {1, 2, 3, 10}) {
            for (const Code &code : assorted_codes(k)) {
                for (const size_t len : {0, 1, 2, 63, 64, 255, 258, 1001, 4099}) {
                    CAPTURE(backend, code.name, len);
                    const Stripe stripe(code, code.fit(len), random);
                    REQUIRE(encoded(code, stripe, random) == stripe);
                }
            }
        }
    });
}

TEST_CASE("the largest codes and long blocks encode as they are defined") {
    Random random = seeded(3);
    const std::vector<std::pair<Code, size_t>> cases = {
        {default_code(255, 3), 301}, {default_code(164, 4), 302},  {default_code(252, 4), 301},
        {default_code(1, 255), 301}, {default_code(128, 128), 67}, {default_code(92, 4), 50002},
        {cauchy_code(20, 7), 70001}, {cauchy_code(64, 4), 70001},
    };
    for (const auto &[code, len] : cases) {
        const std::string &name = code.name;
        CAPTURE(name);
        const Stripe stripe(code, len, random);
        REQUIRE(encoded(code, stripe, random) == stripe);
    }
}

TEST_CASE("two checksums are the P and Q of RAID-6") {
    Random random = seeded(4);
    for (const unsigned m : {2, 3, 4}) {
        const Code code = default_code(14, m);
        const Stripe stripe = encoded(code, Stripe(code, 512, random), random);
        Bytes p(512);
        Bytes q(512);
        for (unsigned disk = 14; disk-- > 0;) {
            for (size_t i = 0; i < 512; i++) {
                p[i] ^= stripe.blocks[disk][i];
                q[i] = reference::times_x(q[i]) ^ stripe.blocks[disk][i];
            }
        }
        CHECK(stripe.blocks[14] == p);
        CHECK(stripe.blocks[15] == q);
    }
}

TEST_CASE("blocks of any alignment are neither read nor written past their ends", "[backends]") {
    constexpr unsigned k = 3;
    std::vector<std::unique_ptr<support::GuardedBuffer>> buffers(k + 6);
    for (auto &buffer : buffers) {
        buffer = std::make_unique<support::GuardedBuffer>(6000);
    }
    on_each_backend([&](const std::string &backend) {
        Random random = seeded(5);
        for (const Code &code : assorted_codes(k)) {
            for (const size_t len : {1, 2, 30, 62, 66, 254, 257, 770, 4098, 5003}) {
                const Stripe stripe(code, code.fit(len), random);
                std::vector<uint8_t *> blocks(code.blocks());
                for (unsigned i = 0; i < code.blocks(); i++) {
                    const auto &buffer = *buffers[i];
                    const std::vector<uint8_t *> places = {buffer.begin(), buffer.begin() + 1,
                                                           buffer.last(stripe.len())};
                    blocks[i] = places[random() % places.size()];
                    std::copy_n(stripe.blocks[i].begin(), i < k ? stripe.len() : 0, blocks[i]);
                }
                CAPTURE(backend, code.name, len);
                const Numbers lost = random_numbers(code.m(), code.blocks(), random);
                REQUIRE(raidq_encode(code, blocks.data(), &blocks[k], stripe.len()) == RAIDQ_OK);
                std::memset(blocks[lost[0]], 0, stripe.len());
                REQUIRE(raidq_decode(code, blocks.data(), lost.data(), code.m(), stripe.len()) ==
                        RAIDQ_OK);
                for (unsigned i = 0; i < code.blocks(); i++) {
                    REQUIRE(Bytes(blocks[i], blocks[i] + stripe.len()) == stripe.blocks[i]);
                }
            }
        }
    });
}

TEST_CASE("one checksum can be computed alone") {
    Random random = seeded(6);
    for (const Code &code : assorted_codes(7)) {
        const Stripe stripe(code, code.fit(333), random);
        for (unsigned i = 0; i < code.m(); i++) {
            CAPTURE(code.name, i);
            Stripe copy = stripe.without({7 + i}, random);
            const std::vector<uint8_t *> blocks = copy.pointers();
            REQUIRE(raidq_encode_one(code, i, blocks.data(), blocks[7 + i], copy.len()) ==
                    RAIDQ_OK);
            REQUIRE(copy == stripe);
        }
    }
}

TEST_CASE("an update gives the checksums of the new data") {
    Random random = seeded(7);
    for (const Code &code : assorted_codes(5)) {
        Stripe stripe(code, code.fit(9001), random);
        const std::vector<uint8_t *> blocks = stripe.pointers();
        const auto change = [&](unsigned index, const uint8_t *from, const Bytes &to, bool zero) {
            CAPTURE(code.name, index);
            REQUIRE(raidq_update(code, index, from, zero ? nullptr : to.data(), &blocks[5],
                                 stripe.len()) == RAIDQ_OK);
            std::copy(to.begin(), to.end(), blocks[index]);
            for (unsigned i = 0; i < code.m(); i++) {
                REQUIRE(stripe.blocks[5 + i] == reference::checksum(code.matrix[i], stripe.blocks));
            }
        };
        change(0, blocks[0], random_bytes(stripe.len(), random), false);
        change(4, blocks[4], random_bytes(stripe.len(), random), false);
        change(2, blocks[2], Bytes(stripe.len()), true);
        change(2, nullptr, Bytes(stripe.len()), true);
        change(2, nullptr, random_bytes(stripe.len(), random), false);
    }
}

TEST_CASE("a refused encoding or update writes nothing") {
    Random random = seeded(8);
    const Code code = default_code(3, 4);
    Stripe stripe = Stripe(code, 64, random).without({3, 4, 5, 6}, random);
    const Stripe before = stripe;
    const std::vector<uint8_t *> all = stripe.pointers();
    const std::vector<uint8_t *> gaps = stripe.pointers({2, 6});

    CHECK(raidq_encode(code, all.data(), &all[3], 63) == RAIDQ_ERROR_LENGTH);
    CHECK(raidq_encode(code, gaps.data(), &all[3], 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_encode(code, all.data(), &gaps[3], 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_encode(code, nullptr, &all[3], 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_encode(nullptr, all.data(), &all[3], 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_encode_one(code, 4, all.data(), all[3], 64) == RAIDQ_ERROR_INDEX);
    CHECK(raidq_encode_one(code, 0, all.data(), all[3], 63) == RAIDQ_ERROR_LENGTH);
    CHECK(raidq_encode_one(code, 0, all.data(), nullptr, 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_update(code, 3, all[0], all[1], &all[3], 64) == RAIDQ_ERROR_INDEX);
    CHECK(raidq_update(code, 0, all[0], all[1], &all[3], 63) == RAIDQ_ERROR_LENGTH);
    CHECK(raidq_update(code, 0, all[0], all[1], &gaps[3], 64) == RAIDQ_ERROR_NULL);
    CHECK(stripe == before);
}

TEST_CASE("a code keeps working when the back end changes") {
    Random random = seeded(9);
    on_each_backend([&](const std::string &made_on) {
        const std::vector<Code> codes = assorted_codes(4);
        on_each_backend([&](const std::string &used_on) {
            for (const Code &code : codes) {
                CAPTURE(made_on, used_on, code.name);
                const Stripe stripe(code, 300, random);
                REQUIRE(encoded(code, stripe, random) == stripe);
            }
        });
    });
}
