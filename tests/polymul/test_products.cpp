#include "reference.hpp"
#include "support/guarded_buffer.hpp"
#include "polymul/tool/point_check.hpp"
#include "random_modulus.hpp"

#include <cstring>

using namespace reference;

namespace {

// Every array, and exactly the scratch that was asked for, ends at a guard page.
Words guarded_product(const Words &a, const Words &b, polymul_method method) {
    const size_t words = a.size() + b.size();
    const size_t scratch_bytes = polymul_scratch_bytes(a.size(), b.size(), method);
    const support::GuardedBuffer a_memory(8 * a.size());
    const support::GuardedBuffer b_memory(8 * b.size());
    const support::GuardedBuffer c_memory(8 * words);
    const support::GuardedBuffer scratch(scratch_bytes);
    auto *a_copy = reinterpret_cast<uint64_t *>(a_memory.last(8 * a.size()));
    auto *b_copy = reinterpret_cast<uint64_t *>(b_memory.last(8 * b.size()));
    auto *c = reinterpret_cast<uint64_t *>(c_memory.last(8 * words));
    std::copy(a.begin(), a.end(), a_copy);
    std::copy(b.begin(), b.end(), b_copy);
    std::fill(c, c + words, fill);
    std::memset(scratch.last(scratch_bytes), 0x5a, scratch_bytes);
    const polymul_options options{method, scratch.last(scratch_bytes), scratch_bytes};
    REQUIRE(polymul_with(c, a_copy, a.size(), b_copy, b.size(), &options) == POLYMUL_OK);
    REQUIRE((std::equal(a.begin(), a.end(), a_copy) && std::equal(b.begin(), b.end(), b_copy)));
    return {c, c + words};
}

void check_modulo_irreducibles(size_t na, size_t nb, const std::vector<polymul_method> &tested) {
    static const RandomModulus first(reference::random());
    static const RandomModulus second(reference::random());
    const Words a = random_words(na);
    const Words b = random_words(nb);
    for (const polymul_method method : tested) {
        CAPTURE(na, nb, polymul_method_name(method));
        const Words c = guarded_product(a, b, method);
        REQUIRE(first.confirms(c, a, b));
        REQUIRE(second.confirms(c, a, b));
    }
}

void check_small_pairs(size_t longest) {
    for (size_t na = 0; na <= longest; na++) {
        for (size_t nb = 0; nb <= longest; nb++) {
            const Words a = random_words(na);
            const Words b = random_words(nb);
            const Words expected = product(a, b);
            for (const polymul_method method : methods) {
                CAPTURE(na, nb, polymul_method_name(method));
                REQUIRE(same(multiplied(a, b, method), expected));
            }
        }
    }
}

// Sizes step by eighths of a power of two; these are the products at each step and just past it.
void check_steps(size_t power, const std::vector<polymul_method> &tested) {
    for (size_t words = power; words < 2 * power; words += power / 8) {
        check_modulo_irreducibles(words / 2, words / 2, tested);
        check_modulo_irreducibles(words / 2, words / 2 + 1, tested);
    }
}

} // namespace

TEST_CASE("the worked example", "[polymul][backend]") {
    for (const polymul_method method : methods) {
        CHECK(multiplied({0xb5}, {0x6f}, method) == Words{0x3d43, 0});
        CHECK(multiplied({0x0123456789abcdef}, {0xfedcba9876543211}, method) ==
              Words{0x41833dffa163dd1f, 0xe038d8688850b0});
    }
}

TEST_CASE("the tests' check and the tool's notice one wrong bit", "[polymul]") {
    const RandomModulus modulus(reference::random());
    const Words a = random_words(9);
    const Words b = random_words(5);
    Words c = product(a, b);
    const uint64_t point = reference::random()();
    REQUIRE(modulus.confirms(c, a, b));
    REQUIRE(gfgen::tool::holds_at_point(point, c, a, b));
    for (size_t i = 0; i < 64 * c.size(); i++) {
        flip(c, i);
        REQUIRE_FALSE(modulus.confirms(c, a, b));
        REQUIRE_FALSE(gfgen::tool::holds_at_point(point, c, a, b));
        flip(c, i);
    }
}

TEST_CASE("every method at every small pair of lengths", "[polymul]") {
    check_small_pairs(34);
}

TEST_CASE("every method at every pair of lengths up to 100", "[.full]") {
    check_small_pairs(100);
}

TEST_CASE("direct methods at every length, and with every remainder", "[polymul][backend]") {
    for (size_t n = 0; n < 340; n++) {
        check_modulo_irreducibles(n, n, {POLYMUL_SCHOOLBOOK, POLYMUL_KARATSUBA});
        check_modulo_irreducibles(n, 89, {POLYMUL_SCHOOLBOOK, POLYMUL_KARATSUBA});
    }
}

TEST_CASE("both sides of each power of two, against schoolbook", "[polymul]") {
    for (size_t power = 64; power <= 2048; power *= 2) {
        for (const size_t na : {power - 1, power, power + 1}) {
            const Words a = random_words(na);
            const Words b = random_words(power);
            const Words expected = multiplied(a, b, POLYMUL_SCHOOLBOOK);
            REQUIRE((power > 512 || same(expected, product(a, b))));
            for (const polymul_method method : methods) {
                CAPTURE(na, power, polymul_method_name(method));
                REQUIRE(same(guarded_product(a, b, method), expected));
            }
        }
    }
}

TEST_CASE("both sides of each threshold, against schoolbook", "[polymul][backend]") {
    size_t thresholds = 0;
    for (const size_t ratio : {1, 2, 5}) {
        for (size_t n = 2; n <= 4096; n++) {
            if (polymul_choose(ratio * n, n) == polymul_choose(ratio * (n - 1), n - 1)) {
                continue;
            }
            thresholds++;
            for (const size_t nb : {n - 1, n}) {
                CAPTURE(ratio, nb);
                const Words a = random_words(ratio * nb);
                const Words b = random_words(nb);
                REQUIRE(same(multiplied(a, b, POLYMUL_AUTO), multiplied(a, b, POLYMUL_SCHOOLBOOK)));
            }
        }
    }
    CHECK(thresholds >= 5);
}

TEST_CASE("every step between powers of two", "[polymul][backend]") {
    for (const size_t power : {512, 1024, 4096, 8192}) {
        check_steps(power, {POLYMUL_FROBENIUS64, POLYMUL_SHELLS});
    }
}

TEST_CASE("every shape of shell, and large transforms", "[polymul][backend]") {
    for (size_t n = 512; n <= 1 << 16; n *= 2) {
        check_modulo_irreducibles(n, n, transforms);
    }
    check_modulo_irreducibles(150001, 140003, {POLYMUL_FROBENIUS64, POLYMUL_SHELLS});
}

TEST_CASE("very unequal lengths", "[polymul][backend]") {
    for (const size_t nb : {1, 3, 37, 500, 1100, 2049}) {
        check_modulo_irreducibles(20011, nb, methods);
        check_modulo_irreducibles(nb, 8200, methods);
    }
}

TEST_CASE("random lengths", "[polymul]") {
    for (int i = 0; i < 150; i++) {
        const size_t na = reference::random()() % (size_t{64} << i % 9);
        const size_t nb = reference::random()() % (size_t{64} << i % 7);
        check_modulo_irreducibles(na, nb, transforms);
    }
}

TEST_CASE("all ones", "[polymul]") {
    for (const size_t n : {1, 16, 277, 1024, 1126, 5000}) {
        const Words ones(n, ~uint64_t{0});
        for (const polymul_method method : methods) {
            CAPTURE(n, polymul_method_name(method));
            REQUIRE(same(guarded_product(ones, ones, method), Words(2 * n, 0x5555555555555555)));
        }
    }
}

TEST_CASE("single bits", "[polymul]") {
    for (const size_t n : {1, 33, 1024, 1152}) {
        const std::vector<size_t> places = {0, 63, 32 * n, 64 * n - 1};
        for (size_t pair = 0; pair < places.size() * places.size(); pair++) {
            const size_t i = places[pair / places.size()];
            const size_t j = places[pair % places.size()];
            Words a(n);
            Words b(n);
            Words expected(2 * n);
            flip(a, i);
            flip(b, j);
            flip(expected, i + j);
            for (const polymul_method method : methods) {
                CAPTURE(n, i, j, polymul_method_name(method));
                REQUIRE(same(multiplied(a, b, method), expected));
            }
        }
    }
}

TEST_CASE("scratch is at most 2.5 times the product", "[polymul][backend]") {
    size_t over = 0;
    for (size_t na = 1; na <= POLYMUL_MAX_WORDS / 2; na += 1 + na / 37) {
        for (size_t nb = 1; nb <= na; nb += 1 + nb / 11) {
            for (const size_t other : {nb, na - nb + 1}) {
                if (polymul_scratch_bytes(na, other, POLYMUL_AUTO) > 20 * (na + other)) {
                    UNSCOPED_INFO(na << " x " << other);
                    REQUIRE(++over < 8);
                }
            }
        }
    }
    CHECK(over == 0);
}

TEST_CASE("products of millions of words", "[.full]") {
    for (size_t n = 1 << 17; n <= 1 << 22; n *= 2) {
        check_modulo_irreducibles(n, n, transforms);
    }
    check_steps(1 << 18, {POLYMUL_FROBENIUS64, POLYMUL_SHELLS});
    check_modulo_irreducibles(9000001, 9100003, {POLYMUL_AUTO});
    check_modulo_irreducibles(9000001, 3001, {POLYMUL_AUTO});
}
