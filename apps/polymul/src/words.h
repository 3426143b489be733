/* Small helpers on arrays of words and on their lengths. */
#ifndef POLYMUL_WORDS_H
#define POLYMUL_WORDS_H

#include "polymul_gf64.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Scratch starts on a cache line, and so does each array that is carved from it. */
#define LINE_WORDS ((size_t)8)
#define LINE_BYTES (LINE_WORDS * sizeof(uint64_t))

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

/* a - b, or 0 if that would be negative. */
static inline size_t excess(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

static inline size_t divide_up(size_t n, size_t unit) {
    return n / unit + (n % unit != 0);
}

static inline size_t round_up(size_t n, size_t unit) {
    return divide_up(n, unit) * unit;
}

static inline size_t whole_lines(size_t words) {
    return round_up(words, LINE_WORDS);
}

/* These three need n > 0. */
static inline unsigned floor_log2(size_t n) {
    return 63 - (unsigned)__builtin_clzll(n);
}

static inline size_t floor_power(size_t n) {
    return (size_t)1 << floor_log2(n);
}

static inline size_t ceiling_power(size_t n) {
    return floor_power(2 * n - 1);
}

/* Unlike memcpy and memset, these take NULL with a length of 0. */
static inline void copy_words(uint64_t *dst, const uint64_t *src, size_t n) {
    if (n > 0) {
        memcpy(dst, src, n * sizeof *dst);
    }
}

static inline void clear_words(uint64_t *dst, size_t n) {
    if (n > 0) {
        memset(dst, 0, n * sizeof *dst);
    }
}

static inline void add_words(uint64_t *dst, const uint64_t *src, size_t n) {
    polymul_gf64_vec_add(dst, dst, src, n);
}

/* Clears what lies above the first `bits` bits, in the word that holds the last of them. */
static inline void clear_spare_bits(uint64_t *words, size_t bits) {
    if (bits % 64 != 0) {
        words[bits / 64] &= ((uint64_t)1 << (bits % 64)) - 1;
    }
}

/* The 64 bits from bit `shift` < 64 on. Reads words[1] even when shift is 0. */
static inline uint64_t shifted_word(const uint64_t *words, unsigned shift) {
    return words[0] >> shift | words[1] << 1 << (63 - shift);
}

#endif
