#include "reference.hpp"

#include <gfgen/gf2x.h>

#include <climits>

using namespace reference;

TEST_CASE("gf2x_mul's output may overlap its inputs", "[polymul]") {
    gf2x_mul_pool_t pool;
    gf2x_mul_pool_init(pool);
    for (const size_t n : {1, 5, 300, 1500, 200}) {
        const Words original = random_words(5 * n);
        const uint64_t *first = original.data();
        const Words a(first + n, first + 2 * n);
        const Words b(first + 2 * n, first + 3 * n);
        const Words expected = multiplied(a, b, POLYMUL_SCHOOLBOOK);
        for (const size_t start : {size_t{0}, n, n + 1, 2 * n, 3 * n}) {
            CAPTURE(n, start);
            Words plain = original;
            Words pooled = original;
            REQUIRE(gf2x_mul(&plain[start], &plain[n], n, &plain[2 * n], n) == 0);
            REQUIRE(gf2x_mul_r(&pooled[start], &pooled[n], n, &pooled[2 * n], n, pool) == 0);
            REQUIRE(std::equal(expected.begin(), expected.end(), &plain[start]));
            REQUIRE(same(pooled, plain));
        }
    }
    gf2x_mul_pool_clear(pool);
}

TEST_CASE("gf2x_mul gives gf2x's error codes", "[polymul]") {
    Words c(2, fill);
    CHECK(gf2x_mul(c.data(), c.data(), ULONG_MAX, c.data(), 1) == GF2X_ERROR_INVALID_ARGUMENTS);
    CHECK(gf2x_mul_r(c.data(), nullptr, 1, c.data(), 1, nullptr) == GF2X_ERROR_INVALID_ARGUMENTS);
    CHECK(c == Words(2, fill));
}
