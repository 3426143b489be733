/* Finds corrupt blocks in a code with no structure to exploit, by trying sets of blocks, smallest
 * first. The syndromes stand beside the parity checks as one more column. Eliminating a block's
 * column removes whatever that block could account for, so a set explains the syndromes when
 * nothing is left of them. */
#include <stdlib.h>
#include <string.h>

#include "explain.h"

/* The search gives up after this many row operations, which take a few seconds. No code given by
 * generators comes near it: one with many checksums has few data blocks. */
enum { ROW_OPERATION_BUDGET = 1 << 26 };

/* Sets of more blocks than this cannot all be tried within the budget. */
enum { MAX_DEPTH = 12 };

typedef struct search {
    size_t width;  /* k + m + 1 */
    long budget;   /* row operations left */
    unsigned size; /* of the sets being tried */
    unsigned found;
    unsigned trying[MAX_DEPTH];
    unsigned answer[MAX_DEPTH];
} search;

/* The first row with a nonzero entry in this column, or `rows`. */
static unsigned first_nonzero(const search *s, const symbol *matrix, unsigned rows, size_t column) {
    unsigned row = 0;
    while (row < rows && matrix[row * s->width + column] == 0) {
        row++;
    }
    return row;
}

/* Writes the rows - 1 rows that remain once `column` is eliminated, from column `first` on.
 * `smaller` may be `matrix`. Returns false, having written nothing, if the column is zero. */
static bool eliminate(search *s, symbol *smaller, const symbol *matrix, unsigned rows,
                      size_t column, size_t first) {
    const unsigned pivot = first_nonzero(s, matrix, rows, column);
    if (pivot == rows) {
        return false;
    }
    const size_t count = s->width - first;
    const symbol *pivot_row = matrix + pivot * s->width;
    symbol unit_row[MAX_BLOCKS + 1];
    raidq_gf16_vec_scale(unit_row, pivot_row + first, raidq_gf16_inv(pivot_row[column]), count);
    for (unsigned i = 0; i < rows; i++, matrix += s->width) {
        if (i != pivot) {
            const symbol entry = matrix[column];
            memmove(smaller + first, matrix + first, count * sizeof *smaller);
            raidq_gf16_vec_axpy(smaller + first, unit_row, entry, count);
            smaller += s->width;
        }
    }
    s->budget -= rows;
    return true;
}

static void record(search *s, unsigned last_block) {
    s->trying[s->size - 1] = last_block;
    memcpy(s->answer, s->trying, sizeof s->answer);
    s->found++;
}

/* The last block of a set must be a multiple of what is left of the syndromes. Eliminating those
 * instead shows all such blocks at once: their columns vanish. */
static void try_last_block(search *s, symbol *matrix, unsigned rows, unsigned first) {
    symbol *smaller = matrix + rows * s->width;
    if (!eliminate(s, smaller, matrix, rows, s->width - 1, first)) {
        return;
    }
    for (unsigned block = first; block < s->width - 1; block++) {
        if (first_nonzero(s, smaller, rows - 1, block) == rows - 1 &&
            first_nonzero(s, matrix, rows, block) < rows) {
            record(s, block);
        }
    }
}

/* Tries every way to complete trying[0 .. depth) with blocks from `first` on. */
// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH levels.
static void try_sets(search *s, symbol *matrix, unsigned rows, unsigned first, unsigned depth) {
    if (depth + 1 == s->size) {
        try_last_block(s, matrix, rows, first);
        return;
    }
    symbol *smaller = matrix + rows * s->width;
    for (unsigned block = first; block + s->size - depth < s->width && s->budget > 0; block++) {
        if (eliminate(s, smaller, matrix, rows, block, block + 1)) {
            s->trying[depth] = block;
            try_sets(s, smaller, rows - 1, block + 1, depth + 1);
        }
    }
}

/* Writes the checks and syndromes with the lost blocks eliminated, and returns how many remain. */
static unsigned set_up(search *s, symbol *matrix, const symptom *problem) {
    const unsigned blocks = problem->code->k + problem->code->m;
    unsigned rows = problem->code->m;
    for (unsigned i = 0; i < rows; i++) {
        for (unsigned block = 0; block < blocks; block++) {
            matrix[i * s->width + block] = check_weight(problem->code, i, block);
        }
        matrix[i * s->width + blocks] = problem->syndromes[i];
    }
    for (unsigned block = 0; block < blocks; block++) {
        if (problem->is_lost[block] && eliminate(s, matrix, matrix, rows, block, 0)) {
            rows--;
        }
    }
    return rows;
}

int raidq_explain_by_search(const symptom *problem, bool *is_corrupt) {
    const raidq_code *code = problem->code;
    const unsigned most = most_locatable(problem) < MAX_DEPTH ? most_locatable(problem) : MAX_DEPTH;
    search s = {.width = (size_t)code->k + code->m + 1, .budget = ROW_OPERATION_BUDGET};
    symbol *matrices = calloc((size_t)(most + 1) * code->m * s.width, sizeof *matrices);
    if (matrices == NULL) {
        return RAIDQ_ERROR_MEMORY;
    }
    const unsigned rows = set_up(&s, matrices, problem);
    while (s.found == 0 && s.size < most && s.budget > 0) {
        s.size++;
        try_sets(&s, matrices, rows, 0, 0);
    }
    free(matrices);

    /* A matrix that is not MDS may allow several explanations, and a guess would do harm. */
    if (s.found != 1 || s.budget <= 0) {
        return RAIDQ_ERROR_UNCORRECTABLE;
    }
    for (unsigned i = 0; i < s.size; i++) {
        is_corrupt[s.answer[i]] = true;
    }
    return RAIDQ_OK;
}
