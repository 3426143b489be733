/* Sets of shells, which fill the gap between a power of two and a product's length.
 *
 * The shell of `size` words stands for the modulus s_k + 1, where 2^k = 64 * size. Modulo that,
 * novel coefficients g leave the residue g[i] + g[size + i]. A set has one shell for each set bit
 * of its total size; its arrays hold the shells one after another, the largest first. */
#ifndef POLYMUL_SHELLS_H
#define POLYMUL_SHELLS_H

#include "polymul_gf32.h"

#define MAX_SHELLS 3

typedef struct {
    size_t count;
    gfgen_spectrum shell[MAX_SHELLS];
} shell_set;

void polymul_shells_evaluate(shell_set *set, size_t total, uint64_t *values, const uint64_t *novel,
                             size_t words);

/* The residues of the product of `novel` and the set's operand. */
size_t polymul_shells_work(size_t total);
void polymul_shells_multiply(uint64_t *residues, const uint64_t *novel, size_t words,
                             const shell_set *set, uint64_t *work);

/* Recovers `words` novel coefficients in g, which holds their residue for the shell of `main`
 * words, from the residues for a set of smaller shells. Needs main < words <= main + total. */
void polymul_shells_join(uint64_t *g, size_t words, size_t main, const uint64_t *residues,
                         size_t total);

#endif
