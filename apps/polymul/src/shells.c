#include "shells.h"

#include "direct.h"
#include "words.h"

/* A shell too small to fill the FFT's vectors is multiplied directly, in the monomial basis. */
static int is_small(size_t size) {
    return size < polymul_gf32_SHELL_MIN_WORDS;
}

static void fold(uint64_t *residue, size_t size, const uint64_t *novel, size_t words) {
    copy_words(residue, novel, smaller(size, words));
    clear_words(residue + smaller(size, words), excess(size, words));
    if (words > size) {
        add_words(residue, novel + size, smaller(size, words - size));
    }
}

static void fold_to_monomial(uint64_t *residue, size_t size, const uint64_t *novel, size_t words) {
    fold(residue, size, novel, words);
    polymul_gf64_bitpoly_from_novel(residue, residue, size);
}

static void multiply_small(uint64_t *residue, const uint64_t *novel, size_t words,
                           const gfgen_spectrum *other, uint64_t *work) {
    const size_t size = other->size;
    uint64_t *product = work;
    fold_to_monomial(residue, size, novel, words);
    polymul_direct(product, residue, size, other->values, size, work + 2 * size);
    polymul_gf64_bitpoly_to_novel(product, product, 2 * size);
    fold(residue, size, product, 2 * size);
}

void polymul_shells_evaluate(shell_set *set, size_t total, uint64_t *values, const uint64_t *novel,
                             size_t words) {
    for (set->count = 0; total > 0; set->count++) {
        const size_t size = floor_power(total);
        if (is_small(size)) {
            const gfgen_spectrum monomial = {.values = values, .size = size};
            fold_to_monomial(values, size, novel, words);
            set->shell[set->count] = monomial;
        } else {
            set->shell[set->count] = polymul_gf32_shell_evaluate(values, size, novel, words);
        }
        values += size;
        total -= size;
    }
}

size_t polymul_shells_work(size_t total) {
    size_t work = 0;
    while (total > 0) {
        const size_t size = floor_power(total);
        work = larger(work, is_small(size) ? 2 * size + polymul_direct_scratch(size, size) : size);
        total -= size;
    }
    return work;
}

void polymul_shells_multiply(uint64_t *residues, const uint64_t *novel, size_t words,
                             const shell_set *set, uint64_t *work) {
    for (size_t i = 0; i < set->count; i++) {
        const gfgen_spectrum *shell = &set->shell[i];
        if (is_small(shell->size)) {
            multiply_small(residues, novel, words, shell, work);
        } else {
            polymul_gf32_shell_multiply(residues, shell->size, novel, words, shell, work);
        }
        residues += shell->size;
    }
}

/* Finds g[0 .. total) from the residues, given g[total .. 2 * size) for the first shell's size. */
static void join_lower(uint64_t *g, const uint64_t *residues, size_t total) {
    if (total == 0) {
        return;
    }
    const size_t size = floor_power(total);
    const size_t rest = total - size;
    polymul_gf64_vec_add(g + rest, residues + rest, g + size + rest, size - rest);
    join_lower(g, residues + size, rest);
    polymul_gf64_vec_add(g + size, residues, g, rest);
}

void polymul_shells_join(uint64_t *g, size_t words, size_t main, const uint64_t *residues,
                         size_t total) {
    /* Nothing stands above main + total, so from `total` on the main residue is g itself. */
    copy_words(g + main, g, words - main);
    join_lower(g, residues, total);
    add_words(g + main, g, words - main);
}
