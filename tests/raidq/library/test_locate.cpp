// Finding and correcting blocks that are silently corrupt.
#include "support/catch.hpp"

#include "stripe.hpp"

namespace {

struct Finding {
    int error;
    Numbers corrupt;
};

template <typename Function>
Finding find(Function function, const Code &code, const std::vector<uint8_t *> &blocks,
             const Numbers &lost, size_t len) {
    Numbers corrupt(code.m() / 2);
    unsigned count = 99;
    const int error =
        function(code, blocks.data(), lost.data(), lost.size(), len, corrupt.data(), &count);
    corrupt.resize(count);
    return {error, corrupt};
}

enum class Damage { whole_blocks, one_place, scattered_bits };

Stripe corrupted(const Stripe &stripe, const Numbers &corrupt, Damage damage, Random &random) {
    if (damage == Damage::whole_blocks) {
        return stripe.without(corrupt, random);
    }
    Stripe copy = stripe;
    for (const unsigned block : corrupt) {
        const size_t at = damage == Damage::one_place ? stripe.len() - 1 : random() % stripe.len();
        copy.blocks[block][at] ^= 1 << random() % 8;
    }
    return copy;
}

void require_corrected(const Code &code, const Stripe &stripe, Numbers corrupt, const Numbers &lost,
                       Random &random) {
    std::sort(corrupt.begin(), corrupt.end());
    for (const Damage damage : {Damage::whole_blocks, Damage::one_place, Damage::scattered_bits}) {
        CAPTURE(code.name, corrupt, lost, damage);
        Stripe damaged = corrupted(stripe, corrupt, damage, random).without(lost, random);
        const Finding located =
            find(raidq_locate, code, damaged.pointers(lost), lost, stripe.len());
        REQUIRE(located.error == RAIDQ_OK);
        REQUIRE(located.corrupt == corrupt);
        REQUIRE(find(raidq_correct, code, damaged.pointers(), lost, stripe.len()).corrupt ==
                corrupt);
        REQUIRE(damaged == stripe);
    }
}

void try_seeded_damage(const Code &code, size_t len, unsigned rounds, Random &random) {
    const Stripe stripe(code, code.fit(len), random);
    for (unsigned round = 0; round < rounds; round++) {
        const unsigned n_lost = round == 0 ? 0 : random() % (code.m() + 1);
        const Numbers hit = random_numbers(n_lost + (code.m() - n_lost) / 2, code.blocks(), random);
        const auto middle = hit.begin() + n_lost;
        require_corrected(code, stripe, {middle, hit.end()}, {hit.begin(), middle}, random);
    }
}

} // namespace

TEST_CASE("verify notices one flipped bit in any block") {
    Random random = seeded(20);
    for (const Code &code : assorted_codes(6)) {
        Stripe stripe(code, code.fit(20001), random);
        CHECK(raidq_verify(code, stripe.pointers().data(), stripe.len()) == RAIDQ_OK);
        for (unsigned block = 0; block < code.blocks(); block++) {
            CAPTURE(code.name, block);
            const Damage damage = block % 2 == 0 ? Damage::one_place : Damage::scattered_bits;
            Stripe damaged = corrupted(stripe, {block}, damage, random);
            REQUIRE(raidq_verify(code, damaged.pointers().data(), stripe.len()) ==
                    RAIDQ_ERROR_INCONSISTENT);
        }
    }
}

TEST_CASE("every set of up to half as many blocks as checksums is corrected") {
    Random random = seeded(21);
    for (const unsigned k : {1, 6}) {
        for (const Code &code : assorted_codes(k)) {
            const Stripe stripe(code, code.fit(41), random);
            for (const Numbers &corrupt : subsets(code.blocks(), code.m() / 2)) {
                require_corrected(code, stripe, corrupt, {}, random);
            }
        }
    }
}

TEST_CASE("corrupt and lost blocks are corrected together") {
    Random random = seeded(22);
    for (const Code &code : assorted_codes(11)) {
        try_seeded_damage(code, 17001, 8, random);
    }
    for (const Code &code : {default_code(255, 2), default_code(164, 4), default_code(100, 9),
                             matrix_code(reference::cauchy(12, 8))}) {
        try_seeded_damage(code, 51, 12, random);
    }
    try_seeded_damage(default_code(128, 128), 5, 2, random);
    try_seeded_damage(default_code(1, 255), 5, 2, random);
}

TEST_CASE("one corrupt block too many is refused, and nothing is written") {
    Random random = seeded(23);
    for (const Code &code : assorted_codes(9)) {
        const Stripe stripe(code, 400, random);
        for (unsigned round = 0; round < 10; round++) {
            const Numbers corrupt = random_numbers(code.m() / 2 + 1, code.blocks(), random);
            CAPTURE(code.name, corrupt);
            const Stripe damaged = stripe.without(corrupt, random);
            Stripe result = damaged;
            const Finding finding = find(raidq_correct, code, result.pointers(), {}, 400);
            REQUIRE(finding.error == RAIDQ_ERROR_UNCORRECTABLE);
            REQUIRE(finding.corrupt.empty());
            REQUIRE(result == damaged);
        }
    }
}

// Each symbol alone could be explained, but the count that callers make room for is of blocks.
TEST_CASE("one corrupt block too many is refused, even if each is wrong in another place") {
    Random random = seeded(25);
    for (const Code &code : assorted_codes(9)) {
        const Stripe stripe(code, 400, random);
        Stripe damaged = stripe;
        for (size_t block = 0; block <= code.m() / 2; block++) {
            damaged.blocks[block][50 * block] ^= 1;
        }
        CAPTURE(code.name);
        Numbers corrupt(code.blocks());
        unsigned count = 0;
        REQUIRE(raidq_locate(code, damaged.pointers().data(), nullptr, 0, 400, corrupt.data(),
                             &count) == RAIDQ_ERROR_UNCORRECTABLE);
    }
}

TEST_CASE("a matrix that cannot tell two blocks apart does not guess") {
    Random random = seeded(24);
    const Code code = matrix_code({{1, 1, 1}, {2, 2, 3}});
    const Stripe stripe(code, 50, random);
    Stripe damaged = stripe.without({1}, random);
    CHECK(find(raidq_correct, code, damaged.pointers(), {}, 50).error == RAIDQ_ERROR_UNCORRECTABLE);
    require_corrected(code, stripe, {2}, {}, random);
}

TEST_CASE("locating refuses bad arguments") {
    Random random = seeded(25);
    const Code code = default_code(5, 4);
    Stripe stripe(code, 64, random);
    const std::vector<uint8_t *> blocks = stripe.pointers();
    unsigned count = 0;
    CHECK(find(raidq_locate, code, blocks, {}, 63).error == RAIDQ_ERROR_LENGTH);
    CHECK(find(raidq_locate, code, blocks, {9}, 64).error == RAIDQ_ERROR_INDEX);
    CHECK(find(raidq_locate, code, blocks, {0, 1, 2, 3, 4}, 64).error == RAIDQ_ERROR_TOO_MANY_LOST);
    CHECK(find(raidq_locate, code, stripe.pointers({3}), {}, 64).error == RAIDQ_ERROR_NULL);
    CHECK(find(raidq_correct, code, stripe.pointers({3}), {3}, 64).error == RAIDQ_ERROR_NULL);
    CHECK(raidq_locate(code, blocks.data(), nullptr, 0, 64, nullptr, &count) == RAIDQ_ERROR_NULL);
    CHECK(raidq_verify(code, blocks.data(), 63) == RAIDQ_ERROR_LENGTH);
    CHECK(raidq_verify(nullptr, blocks.data(), 64) == RAIDQ_ERROR_NULL);
}
