// Codes and stripes for the tests to work on.
#pragma once

#include <gfgen/raidq.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>

#include "reference.hpp"

using reference::Bytes;
using reference::Matrix;
using reference::Symbols;
using Numbers = std::vector<unsigned>;
using Random = std::mt19937;

// A code, and the matrix that its definition gives.
struct Code {
    std::shared_ptr<raidq_code> handle;
    Matrix matrix;
    std::string name;

    Code(int error, raidq_code *const &code, Matrix definition, const std::string &kind)
        : handle(code, raidq_free), matrix(std::move(definition)),
          name(kind + " " + std::to_string(k()) + "+" + std::to_string(m())) {
        if (error != RAIDQ_OK) {
            throw std::runtime_error(name + ": " + raidq_strerror(error));
        }
    }
    operator const raidq_code *() const {
        return handle.get();
    }
    unsigned k() const {
        return matrix[0].size();
    }
    unsigned m() const {
        return matrix.size();
    }
    unsigned blocks() const {
        return k() + m();
    }
    // The nearest length that the code takes.
    size_t fit(size_t len) const {
        return len - len % raidq_length_multiple(*this);
    }
};

inline Code generator_code(unsigned k, const Symbols &generators) {
    raidq_code *code = nullptr;
    const int error = raidq_new(&code, k, generators.size(), generators.data());
    return {error, code, reference::powers(generators, k), "generators"};
}

inline Code cauchy_code(unsigned k, unsigned m) {
    raidq_code *code = nullptr;
    const int error = raidq_new_cauchy(&code, k, m);
    return {error, code, reference::cauchy(k, m), "Cauchy"};
}

inline Code matrix_code(const Matrix &matrix) {
    Bytes flat;
    for (const Symbols &row : matrix) {
        flat.insert(flat.end(), row.begin(), row.end());
    }
    raidq_code *code = nullptr;
    const int error = raidq_new_matrix(&code, matrix[0].size(), matrix.size(), flat.data());
    return {error, code, matrix, "matrix"};
}

// Empty where the default code is Cauchy.
inline Symbols default_generators(unsigned k, unsigned m) {
    if (m > 4 || (m == 4 && k > 164)) {
        return {};
    }
    Symbols generators = {1, 0x02, 0x85, static_cast<uint16_t>(k <= 92 ? 0x0100 : 0x6e40)};
    generators.resize(m);
    return generators;
}

inline Code default_code(unsigned k, unsigned m) {
    raidq_code *code = nullptr;
    const int error = raidq_new(&code, k, m, nullptr);
    const Symbols generators = default_generators(k, m);
    const Matrix matrix =
        generators.empty() ? reference::cauchy(k, m) : reference::powers(generators, k);
    return {error, code, matrix, "default"};
}

// An MDS code for each way that the library has of computing; k is at most 20.
inline std::vector<Code> assorted_codes(unsigned k) {
    return {
        default_code(k, 1),
        default_code(k, 2),
        default_code(k, 3),
        default_code(k, 4),
        generator_code(k, {1, 0x02, 0x85, 0x6e40}),
        generator_code(k, {1, 0x02, 0x04, 0x08}),
        generator_code(k, {1, 0x02, 0x04, 0x0100}),
        generator_code(k, {0x0401, 0x85, 0x02, 1}),
        generator_code(k, {1, 0x02, 0x85, 0x0100, 0xe908}),
        cauchy_code(k, 1),
        cauchy_code(k, 6),
        matrix_code(reference::cauchy(k, 5)),
    };
}

inline Bytes random_bytes(size_t len, Random &random) {
    Bytes bytes(len);
    for (uint8_t &byte : bytes) {
        byte = random() & 0xff;
    }
    return bytes;
}

// `count` distinct numbers below `bound`, in random order.
inline Numbers random_numbers(unsigned count, unsigned bound, Random &random) {
    Numbers numbers(bound);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin(), numbers.end(), random);
    numbers.resize(count);
    return numbers;
}

// Every set of at most `most` numbers below `bound`.
inline std::vector<Numbers> subsets(unsigned bound, unsigned most) {
    std::vector<Numbers> sets(1);
    for (unsigned number = 0; number < bound; number++) {
        for (size_t i = sets.size(); i-- > 0;) {
            if (sets[i].size() < most) {
                Numbers larger = sets[i];
                larger.push_back(number);
                sets.push_back(larger);
            }
        }
    }
    return sets;
}

struct Stripe {
    std::vector<Bytes> blocks;

    // Random data, with the checksums of the reference.
    Stripe(const Code &code, size_t len, Random &random) {
        for (unsigned j = 0; j < code.k(); j++) {
            blocks.push_back(random_bytes(len, random));
        }
        for (const Symbols &row : code.matrix) {
            blocks.push_back(reference::checksum(row, blocks));
        }
    }
    size_t len() const {
        return blocks[0].size();
    }
    // Blocks in `absent` get a null pointer.
    std::vector<uint8_t *> pointers(const Numbers &absent = {}) {
        std::vector<uint8_t *> result(blocks.size());
        for (size_t i = 0; i < blocks.size(); i++) {
            result[i] = blocks[i].data();
        }
        for (const unsigned block : absent) {
            result[block] = nullptr;
        }
        return result;
    }
    // A copy in which every byte of these blocks is wrong.
    Stripe without(const Numbers &lost, Random &random) const {
        Stripe copy = *this;
        for (const unsigned block : lost) {
            for (uint8_t &byte : copy.blocks[block]) {
                byte ^= 1 + random() % 255;
            }
        }
        return copy;
    }
    bool operator==(const Stripe &other) const {
        return blocks == other.blocks;
    }
};

// Calls `test(name)` on each back end of this CPU, and then returns to the one that was in use.
template <typename Test> void on_each_backend(Test test) {
    const std::string before = raidq_backend();
    for (const char *name :
         {"portable", "ssse3", "avx2", "avx2-gfni", "avx512", "avx512-gfni", "neon"}) {
        if (raidq_set_backend(name) == RAIDQ_OK) {
            test(std::string(name));
        }
    }
    raidq_set_backend(before.c_str());
}

// A fixed seed, so that a failure repeats.
inline Random seeded(unsigned seed) {
    return Random(seed);
}
