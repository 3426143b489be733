// Rebuilding lost blocks.
#include "support/catch.hpp"

#include <atomic>
#include <thread>

#include "stripe.hpp"

namespace {

using Decoder = std::unique_ptr<raidq_decoder, void (*)(raidq_decoder *)>;

Decoder make_decoder(const Code &code, const Numbers &lost, unsigned wanted) {
    raidq_decoder *decoder = nullptr;
    REQUIRE(raidq_decoder_new_partial(&decoder, code, lost.data(), lost.size(), wanted) ==
            RAIDQ_OK);
    return {decoder, raidq_decoder_free};
}

int decode(const Code &code, Stripe &stripe, const Numbers &lost) {
    return raidq_decode(code, stripe.pointers().data(), lost.data(), lost.size(), stripe.len());
}

void require_restored(const Code &code, const Stripe &stripe, const Numbers &lost, Random &random) {
    Stripe damaged = stripe.without(lost, random);
    const int error = decode(code, damaged, lost);
    if (error != RAIDQ_OK || !(damaged == stripe)) {
        CAPTURE(raidq_backend(), code.name, stripe.len(), lost, error);
        FAIL("the stripe was not restored");
    }
}

void try_every_loss(const Code &code, size_t len, Random &random) {
    const Stripe stripe(code, code.fit(len), random);
    for (Numbers &lost : subsets(code.blocks(), code.m())) {
        std::shuffle(lost.begin(), lost.end(), random);
        require_restored(code, stripe, lost, random);
    }
    SUCCEED();
}

void try_seeded_losses(const Code &code, size_t len, unsigned rounds, Random &random) {
    const Stripe stripe(code, code.fit(len), random);
    for (unsigned round = 0; round < rounds; round++) {
        const unsigned count = round % 2 == 0 ? code.m() : 1 + random() % code.m();
        Numbers lost = random_numbers(count, code.blocks(), random);
        // With many data blocks, chance alone would seldom hit a checksum.
        const unsigned checksum = code.k() + random() % code.m();
        if (round % 3 == 2 && std::count(lost.begin(), lost.end(), checksum) == 0) {
            lost[0] = checksum;
        }
        require_restored(code, stripe, lost, random);
    }
    SUCCEED();
}

} // namespace

TEST_CASE("every loss is restored at small k") {
    Random random = seeded(10);
    for (const unsigned k : {1, 2, 3, 4, 5, 6, 10}) {
        for (const Code &code : assorted_codes(k)) {
            try_every_loss(code, 67, random);
        }
    }
}

TEST_CASE("seeded losses are restored up to the limits") {
    Random random = seeded(11);
    for (const Code &code : {default_code(255, 1), default_code(255, 2), default_code(255, 3),
                             default_code(92, 4), default_code(164, 4), default_code(252, 4),
                             generator_code(143, {1, 0x02, 0x85, 0x0401}), default_code(20, 6)}) {
        try_seeded_losses(code, 131, 300, random);
    }
    for (const Code &code : {default_code(128, 128), default_code(1, 255), default_code(200, 56)}) {
        try_seeded_losses(code, 35, 6, random);
    }
}

TEST_CASE("long blocks are restored on every back end", "[backends]") {
    on_each_backend([](const std::string &) {
        Random random = seeded(12);
        for (const Code &code : assorted_codes(19)) {
            try_seeded_losses(code, 9001, 6, random);
        }
    });
}

TEST_CASE("every loss is restored at the limit of the fastest code", "[.full]") {
    Random random = seeded(13);
    const Code code = default_code(92, 4);
    const Stripe stripe(code, 2, random);
    for (const Numbers &lost : subsets(code.blocks(), 4)) {
        require_restored(code, stripe, lost, random);
    }
    SUCCEED();
}

TEST_CASE("a partial decoder touches only the blocks that are wanted") {
    Random random = seeded(14);
    for (const Code &code : assorted_codes(12)) {
        const Stripe stripe(code, code.fit(99), random);
        for (unsigned round = 0; round < 100; round++) {
            const Numbers lost = random_numbers(code.m(), code.blocks(), random);
            const unsigned wanted = random() % (code.m() + 1);
            CAPTURE(code.name, lost, wanted);
            Stripe damaged = stripe.without({lost.begin(), lost.begin() + wanted}, random);
            const auto blocks = damaged.pointers({lost.begin() + wanted, lost.end()});
            REQUIRE(raidq_decoder_run(make_decoder(code, lost, wanted).get(), blocks.data(),
                                      stripe.len()) == RAIDQ_OK);
            REQUIRE(damaged == stripe);
        }
    }
}

TEST_CASE("a matrix that is not MDS restores exactly the losses that it determines") {
    Random random = seeded(15);
    // Two local sums and a global row, and then a row and a column of zeros.
    const Code local = matrix_code({{1, 1, 1, 0, 0, 0}, {0, 0, 0, 1, 1, 1}, {1, 2, 4, 8, 16, 32}});
    for (const Code &code : {local, matrix_code({{0, 0, 0}, {5, 0, 7}, {1, 0, 1}})}) {
        const Stripe stripe(code, 77, random);
        for (const Numbers &lost : subsets(code.blocks(), code.m())) {
            CAPTURE(code.name, lost);
            const Stripe damaged = stripe.without(lost, random);
            Stripe result = damaged;
            const bool determined = reference::recoverable(code.matrix, lost);
            REQUIRE(decode(code, result, lost) == (determined ? RAIDQ_OK : RAIDQ_ERROR_SINGULAR));
            REQUIRE(result == (determined ? stripe : damaged));
        }
    }
    // Block 0 follows from its own group, though the other group is beyond help.
    const Code groups = matrix_code({{1, 1, 0, 0}, {0, 0, 1, 1}, {0, 0, 1, 1}});
    const Stripe stripe(groups, 77, random);
    Stripe damaged = stripe.without({0}, random);
    const Decoder decoder = make_decoder(groups, {0, 2, 3}, 1);
    REQUIRE(raidq_decoder_run(decoder.get(), damaged.pointers({2, 3}).data(), 77) == RAIDQ_OK);
    CHECK(damaged == stripe);
}

TEST_CASE("a refused decoding writes nothing") {
    Random random = seeded(16);
    const Code code = default_code(5, 4);
    Stripe stripe = Stripe(code, 64, random).without({0, 1}, random);
    const Stripe before = stripe;
    const std::vector<uint8_t *> blocks = stripe.pointers();
    const Numbers lost = {0, 1};

    CHECK(decode(code, stripe, {0, 1, 2, 3, 4}) == RAIDQ_ERROR_TOO_MANY_LOST);
    CHECK(decode(code, stripe, {0, 9}) == RAIDQ_ERROR_INDEX);
    CHECK(decode(code, stripe, {0, ~0U}) == RAIDQ_ERROR_INDEX);
    CHECK(decode(code, stripe, {0, 1, 0}) == RAIDQ_ERROR_INDEX);
    CHECK(decode(code, stripe, {}) == RAIDQ_OK);
    CHECK(raidq_decode(code, blocks.data(), lost.data(), 2, 63) == RAIDQ_ERROR_LENGTH);
    CHECK(raidq_decode(code, blocks.data(), nullptr, 2, 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_decode(code, nullptr, lost.data(), 2, 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_decode(nullptr, blocks.data(), lost.data(), 2, 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_decode(code, stripe.pointers({1}).data(), lost.data(), 2, 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_decode(code, stripe.pointers({8}).data(), lost.data(), 2, 64) == RAIDQ_ERROR_NULL);
    CHECK(raidq_decoder_run(nullptr, blocks.data(), 64) == RAIDQ_ERROR_NULL);
    raidq_decoder *decoder = nullptr;
    CHECK(raidq_decoder_new_partial(&decoder, code, lost.data(), 2, 3) == RAIDQ_ERROR_INDEX);
    CHECK(stripe == before);
}

TEST_CASE("threads share a code, and a decoder that has outlived its own") {
    const Numbers lost = {7, 2, 11, 4};
    const Decoder decoder = make_decoder(default_code(10, 4), lost, 4);
    const Code code = default_code(10, 4);
    std::atomic<unsigned> restored = 0;
    const auto work = [&](unsigned seed) {
        Random random = seeded(seed);
        const Stripe stripe(code, 5000, random);
        for (unsigned round = 0; round < 50; round++) {
            Stripe damaged = stripe.without(lost, random);
            const std::vector<uint8_t *> blocks = damaged.pointers();
            raidq_decoder_run(decoder.get(), blocks.data(), 5000);
            raidq_encode(code, blocks.data(), &blocks[10], 5000);
            restored += damaged == stripe ? 1 : 0;
        }
    };
    std::vector<std::thread> threads(4);
    for (unsigned i = 0; i < threads.size(); i++) {
        threads[i] = std::thread(work, i);
    }
    for (std::thread &thread : threads) {
        thread.join();
    }
    CHECK(restored == 200);
}
