// The definitions of the codes, written as plainly as possible and sharing nothing with the
// library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace reference {

using Bytes = std::vector<uint8_t>;
using Symbols = std::vector<uint16_t>;
using Matrix = std::vector<Symbols>;

// In GF(2)[x] / (x^8 + x^4 + x^3 + x^2 + 1).
inline unsigned times_x(unsigned a) {
    return (a << 1) ^ ((a & 0x80) != 0 ? 0x11d : 0);
}

inline unsigned mul8(unsigned a, unsigned b) {
    static const Bytes products = [] {
        Bytes table(1 << 16);
        for (unsigned x = 0; x < 256; x++) {
            for (unsigned y = 1; y < 256; y++) {
                table[x << 8 | y] = times_x(table[x << 8 | y / 2]) ^ (y % 2 != 0 ? x : 0);
            }
        }
        return table;
    }();
    return products[a << 8 | b];
}

// In GF(256)[X] / (X^2 + 8X + 1).
inline uint16_t mul(unsigned a, unsigned b) {
    const unsigned top = mul8(a >> 8, b >> 8);
    const unsigned middle = mul8(a >> 8, b & 0xff) ^ mul8(a & 0xff, b >> 8);
    return (middle ^ mul8(top, 8)) << 8 | (mul8(a & 0xff, b & 0xff) ^ top);
}

inline Matrix powers(const Symbols &generators, unsigned k) {
    Matrix matrix;
    for (const uint16_t generator : generators) {
        Symbols row = {1};
        while (row.size() < k) {
            row.push_back(mul(row.back(), generator));
        }
        matrix.push_back(row);
    }
    return matrix;
}

inline Matrix cauchy(unsigned k, unsigned m) {
    Matrix matrix(m, Symbols(k, 1));
    for (unsigned i = 0; i < m; i++) {
        for (unsigned j = 0; j < k; j++) {
            while (mul8(matrix[i][j], (k + i) ^ j) != 1) {
                matrix[i][j]++;
            }
        }
    }
    return matrix;
}

// Symbols are little-endian words. An odd last byte is a symbol of its own.
inline Bytes checksum(const Symbols &row, const std::vector<Bytes> &blocks) {
    const size_t len = blocks[0].size();
    Bytes sum(len);
    for (size_t at = 0; at < len; at += 2) {
        const bool whole = at + 1 < len;
        unsigned symbol = 0;
        for (size_t j = 0; j < row.size(); j++) {
            symbol ^= mul(row[j], blocks[j][at] | (whole ? blocks[j][at + 1] << 8 : 0));
        }
        sum[at] = symbol & 0xff;
        if (whole) {
            sum[at + 1] = symbol >> 8;
        }
    }
    return sum;
}

inline size_t rank(Matrix matrix) {
    size_t found = 0;
    for (size_t column = 0; !matrix.empty() && column < matrix[0].size(); column++) {
        size_t pivot = found;
        while (pivot < matrix.size() && matrix[pivot][column] == 0) {
            pivot++;
        }
        if (pivot == matrix.size()) {
            continue;
        }
        std::swap(matrix[pivot], matrix[found]);
        const Symbols &top = matrix[found++];
        for (size_t i = found; i < matrix.size(); i++) {
            const uint16_t entry = matrix[i][column];
            for (size_t j = 0; j < top.size(); j++) {
                matrix[i][j] = mul(matrix[i][j], top[column]) ^ mul(top[j], entry);
            }
        }
    }
    return found;
}

// Whether the parity checks determine these lost blocks.
inline bool recoverable(const Matrix &matrix, const std::vector<unsigned> &lost) {
    const size_t k = matrix[0].size();
    Matrix columns(matrix.size());
    for (size_t i = 0; i < matrix.size(); i++) {
        for (const unsigned block : lost) {
            columns[i].push_back(block < k ? matrix[i][block] : uint16_t{block == k + i});
        }
    }
    return rank(columns) == lost.size();
}

} // namespace reference
