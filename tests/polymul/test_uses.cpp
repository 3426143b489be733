// Squares, prepared operands, cyclic products and Toeplitz hashes.
#include "reference.hpp"
#include "support/guarded_buffer.hpp"

using namespace reference;

namespace {

// Exactly the bytes asked for, ending at a guard page.
class Scratch {
  public:
    Scratch(size_t bytes, polymul_method method)
        : memory_(bytes), options_{method, memory_.last(bytes), bytes} {}

    [[nodiscard]] const polymul_options *options() const {
        return &options_;
    }

  private:
    support::GuardedBuffer memory_;
    polymul_options options_;
};

// The first n bits; the tests' inputs have random ones above them.
Words first_bits(Words words, size_t n) {
    for (size_t i = n; i < 64 * words.size(); i++) {
        words[i / 64] &= ~(uint64_t{1} << i % 64);
    }
    return words;
}

Words cyclic_product(const Words &a, const Words &b, size_t n) {
    const Words full = multiplied(first_bits(a, n), first_bits(b, n), POLYMUL_SCHOOLBOOK);
    Words c(a.size());
    for (size_t i = 0; i < 64 * full.size(); i++) {
        if (bit(full, i)) {
            flip(c, i % n);
        }
    }
    return c;
}

Words hash_by_definition(size_t m, const Words &input, size_t n, const Words &seed) {
    Words hash(words_for(m));
    for (size_t i = 0; i < m; i++) {
        for (size_t j = 0; j < n; j++) {
            if (bit(input, j) && bit(seed, i + n - 1 - j)) {
                flip(hash, i);
            }
        }
    }
    return hash;
}

Words hash_by_product(size_t m, const Words &input, size_t n, const Words &seed) {
    const Words full = multiplied(first_bits(input, n), seed, POLYMUL_KARATSUBA);
    Words hash(words_for(m));
    for (size_t i = 0; i < m; i++) {
        if (bit(full, n - 1 + i)) {
            flip(hash, i);
        }
    }
    return hash;
}

Words hashed(size_t m, const Words &input, size_t n, const Words &seed, polymul_method method) {
    Words hash(words_for(m), fill);
    const Scratch scratch(polymul_toeplitz_scratch_bytes(m, n, method), method);
    REQUIRE(polymul_toeplitz(hash.data(), m, input.data(), n, seed.data(), scratch.options()) == 0);
    return hash;
}

void check_prepared(const polymul_operand *operand, const Words &b, size_t na) {
    const Words a = random_words(na);
    const Words expected = multiplied(a, b, POLYMUL_KARATSUBA);
    const size_t bytes = polymul_prepared_scratch_bytes(na, operand);
    const support::GuardedBuffer scratch(bytes);
    for (void *memory : {static_cast<void *>(scratch.last(bytes)), static_cast<void *>(nullptr)}) {
        Words c(expected.size(), fill);
        REQUIRE(polymul_prepared(c.data(), a.data(), na, operand, memory, bytes) == POLYMUL_OK);
        REQUIRE(same(c, expected));
    }
}

} // namespace

TEST_CASE("squares", "[polymul][backend]") {
    for (size_t n = 0; n < 40; n++) {
        CAPTURE(n);
        const Words a = random_words(n);
        Words c(2 * n + 1, fill);
        REQUIRE(polymul_square(c.data(), a.data(), n) == POLYMUL_OK);
        REQUIRE(c.back() == fill);
        c.pop_back();
        REQUIRE(c == product(a, a));
    }
}

TEST_CASE("operands that start at one address make a square only at one length", "[polymul]") {
    const Words a = random_words(300);
    for (const size_t na : {0, 1, 7, 300}) {
        for (const size_t nb : {0, 1, 7, 300}) {
            CAPTURE(na, nb);
            Words c(600, fill);
            REQUIRE(polymul(c.data(), a.data(), na, a.data(), nb) == POLYMUL_OK);
            Words expected = product({a.data(), a.data() + na}, {a.data(), a.data() + nb});
            expected.resize(c.size(), fill);
            REQUIRE(same(c, expected));
        }
    }
}

TEST_CASE("a prepared operand takes partners of any length", "[polymul]") {
    const std::vector<std::pair<size_t, size_t>> plans = {
        {0, 5}, {7, 0}, {20, 20}, {512, 512}, {1100, 1150}, {4200, 100}, {600, 9000}, {2100, 700}};
    for (const auto &plan : plans) {
        const size_t nb = plan.first;
        const size_t planned = plan.second;
        for (const polymul_method method : methods) {
            Words b = random_words(nb);
            const Words original = b;
            polymul_operand *operand = nullptr;
            REQUIRE(polymul_prepare(&operand, b.data(), nb, planned, method) == POLYMUL_OK);
            std::fill(b.begin(), b.end(), 0);
            for (const size_t na :
                 {size_t{0}, size_t{1}, planned * 7 / 8, planned, 2 * planned + 9}) {
                CAPTURE(nb, planned, na, polymul_method_name(method));
                check_prepared(operand, original, na);
            }
            polymul_operand_free(operand);
        }
    }
    polymul_operand_free(nullptr);
}

TEST_CASE("products modulo x^n - 1", "[polymul]") {
    // BIKE's and HQC's lengths, and those around whole words.
    std::vector<size_t> lengths = {12323, 17669, 24659, 35851, 40973, 57637, 65536, 70001};
    for (size_t n = 0; n <= 200; n++) {
        lengths.push_back(n);
    }
    for (const size_t n : lengths) {
        const Words a = random_words(words_for(n));
        const Words b = random_words(words_for(n));
        const Words expected = cyclic_product(a, b, n);
        for (const polymul_method method : {POLYMUL_AUTO, POLYMUL_FROBENIUS64}) {
            CAPTURE(n, polymul_method_name(method));
            const Scratch scratch(polymul_cyclic_scratch_bytes(n, method), method);
            Words c(a.size(), fill);
            REQUIRE(polymul_cyclic(c.data(), a.data(), b.data(), n, scratch.options()) == 0);
            REQUIRE(same(c, expected));
        }
        Words in_place = a;
        REQUIRE(polymul_cyclic(in_place.data(), in_place.data(), b.data(), n, nullptr) == 0);
        REQUIRE(same(in_place, expected));
    }
}

TEST_CASE("Toeplitz hashes, against the matrix", "[polymul]") {
    for (const size_t m : {0, 1, 2, 63, 64, 65, 128, 700}) {
        for (const size_t n : {0, 1, 2, 63, 64, 65, 129, 512, 513, 3000}) {
            CAPTURE(m, n);
            const Words input = random_words(words_for(n));
            const Words seed = random_words(m == 0 || n == 0 ? 0 : words_for(n + m - 1));
            REQUIRE(hashed(m, input, n, seed, POLYMUL_AUTO) ==
                    hash_by_definition(m, input, n, seed));
        }
    }
}

TEST_CASE("long Toeplitz hashes", "[polymul]") {
    for (const size_t m : {256, 40000, 250001}) {
        const size_t n = 500009;
        Words input = random_words(words_for(n));
        const Words seed = random_words(words_for(n + m - 1));
        const Words expected = hash_by_product(m, input, n, seed);
        for (const polymul_method method : {POLYMUL_AUTO, POLYMUL_KARATSUBA, POLYMUL_SHELLS}) {
            CAPTURE(m, polymul_method_name(method));
            REQUIRE(same(hashed(m, input, n, seed, method), expected));
        }
        REQUIRE(polymul_toeplitz(input.data(), m, input.data(), n, seed.data(), nullptr) == 0);
        REQUIRE(std::equal(expected.begin(), expected.end(), input.begin()));
    }
}
