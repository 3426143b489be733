/* A Cauchy code is a generalised Reed-Solomon code in which each block's number is its point, so
 * the Berlekamp-Massey algorithm finds the corrupt blocks, however many checksums there are.
 *
 * Let x_i = k + i be the points of the checksums, and w_i = 1 / product of (x_i - x_j) over j != i.
 * By partial fractions, for any polynomial f of degree below m,
 *
 *     sum of f(x_i) w_i syndrome_i  =  sum over blocks b of f(b) v_b error_b
 *
 * with nonzero constants v_b. Taking for f the powers of x, times a factor that vanishes at the
 * lost blocks, gives a sequence whose shortest recurrence has the corrupt blocks as its roots. */
#include <string.h>

#include "explain.h"

enum { MAX_TERMS = RAIDQ_MAX_CHECKSUMS + 1 };

/* Fills sums[0 .. m - n_lost). */
static void power_sums(const symptom *s, symbol *sums) {
    const unsigned k = s->code->k;
    const unsigned m = s->code->m;
    symbol points[MAX_TERMS] = {0};
    symbol terms[MAX_TERMS] = {0};
    for (unsigned i = 0; i < m; i++) {
        symbol above = s->syndromes[i];
        symbol below = raidq_gf16_one();
        points[i] = (symbol)(k + i);
        for (unsigned block = 0; block < k + m; block++) {
            const symbol distance = raidq_gf16_sub(points[i], (symbol)block);
            if (s->is_lost[block]) {
                above = raidq_gf16_mul(above, distance);
            }
            if (block >= k && block != k + i) {
                below = raidq_gf16_mul(below, distance);
            }
        }
        terms[i] = raidq_gf16_div(above, below);
    }
    symbol powers[MAX_TERMS];
    fill_powers(powers, raidq_gf16_one(), m);
    for (unsigned power = 0; power < m - s->n_lost; power++) {
        sums[power] = raidq_gf16_vec_dot(terms, powers, m);
        raidq_gf16_vec_mul(powers, powers, points, m);
    }
}

/* The length L of the shortest recurrence: sum of taps[i] * sums[n - i] over i <= L is zero. */
static unsigned berlekamp_massey(const symbol *sums, unsigned count, symbol *taps) {
    symbol earlier[MAX_TERMS] = {raidq_gf16_one()};
    symbol earlier_miss = raidq_gf16_one();
    unsigned length = 0;
    unsigned gap = 1;
    memcpy(taps, earlier, sizeof earlier);
    for (unsigned n = 0; n < count; n++, gap++) {
        symbol miss = raidq_gf16_zero();
        for (unsigned i = 0; i <= length; i++) {
            miss = raidq_gf16_add(miss, raidq_gf16_mul(taps[i], sums[n - i]));
        }
        if (miss == 0) {
            continue;
        }
        symbol before[MAX_TERMS];
        memcpy(before, taps, sizeof before);
        raidq_gf16_vec_axpy(taps + gap, earlier, raidq_gf16_div(miss, earlier_miss),
                            MAX_TERMS - gap);
        if (2 * length <= n) {
            length = n + 1 - length;
            memcpy(earlier, before, sizeof earlier);
            earlier_miss = miss;
            gap = 0;
        }
    }
    return length;
}

/* Read with taps[0] as the leading coefficient, the polynomial can have block 0 as a root too. */
static bool is_root(const symbol *taps, unsigned length, symbol point) {
    symbol value = raidq_gf16_zero();
    for (unsigned i = 0; i <= length; i++) {
        value = raidq_gf16_add(raidq_gf16_mul(value, point), taps[i]);
    }
    return value == 0;
}

int raidq_explain_cauchy(const symptom *s, bool *is_corrupt) {
    symbol sums[MAX_TERMS] = {0};
    symbol taps[MAX_TERMS];
    power_sums(s, sums);
    const unsigned length = berlekamp_massey(sums, s->code->m - s->n_lost, taps);
    if (length > most_locatable(s)) {
        return RAIDQ_ERROR_UNCORRECTABLE;
    }
    unsigned roots = 0;
    for (unsigned block = 0; block < s->code->k + s->code->m; block++) {
        if (!s->is_lost[block] && is_root(taps, length, (symbol)block)) {
            is_corrupt[block] = true;
            roots++;
        }
    }
    return roots == length ? RAIDQ_OK : RAIDQ_ERROR_UNCORRECTABLE;
}
