#include "solution.h"

#include <stdlib.h>

enum { NO_PIVOT = RAIDQ_MAX_CHECKSUMS };

struct solution {
    unsigned m;
    unsigned count;
    uint8_t pivot[MAX_BLOCKS]; /* the check that each unknown was eliminated with */
    bool used[RAIDQ_MAX_CHECKSUMS];
    symbol rows[]; /* for each check, the weights of the unknowns and then of the syndromes */
};

static size_t width(const solution *s) {
    return (size_t)s->count + s->m;
}

/* Takes the first check that will do, because the first checksums are the cheapest to compute. */
static void eliminate(solution *s, unsigned column) {
    unsigned pivot = 0;
    while (pivot < s->m && (s->used[pivot] || s->rows[pivot * width(s) + column] == 0)) {
        pivot++;
    }
    if (pivot == s->m) {
        s->pivot[column] = NO_PIVOT;
        return;
    }
    s->pivot[column] = (uint8_t)pivot;
    s->used[pivot] = true;

    symbol *pivot_row = s->rows + pivot * width(s);
    if (pivot_row[column] != raidq_gf16_one()) {
        raidq_gf16_vec_scale(pivot_row, pivot_row, raidq_gf16_inv(pivot_row[column]), width(s));
    }
    for (unsigned i = 0; i < s->m; i++) {
        symbol *row = s->rows + i * width(s);
        if (i != pivot && row[column] != 0) {
            raidq_gf16_vec_axpy(row, pivot_row, row[column], width(s));
        }
    }
}

solution *raidq_solve(const raidq_code *code, const unsigned *unknown, unsigned count) {
    solution *s = calloc(1, sizeof *s + (size_t)code->m * (count + code->m) * sizeof(symbol));
    if (s == NULL) {
        return NULL;
    }
    s->m = code->m;
    s->count = count;
    for (unsigned i = 0; i < code->m; i++) {
        symbol *row = s->rows + i * width(s);
        for (unsigned j = 0; j < count; j++) {
            row[j] = check_weight(code, i, unknown[j]);
        }
        row[count + i] = raidq_gf16_one();
    }
    /* An unknown checksum can use no check but its own, so those choose first. */
    for (unsigned j = 0; j < count; j++) {
        if (unknown[j] >= code->k) {
            eliminate(s, j);
        }
    }
    for (unsigned j = 0; j < count; j++) {
        if (unknown[j] < code->k) {
            eliminate(s, j);
        }
    }
    return s;
}

const symbol *raidq_solution_weights(const solution *s, unsigned index) {
    if (s->pivot[index] == NO_PIVOT) {
        return NULL;
    }
    const symbol *row = s->rows + s->pivot[index] * width(s);
    for (unsigned j = 0; j < s->count; j++) {
        if (j != index && row[j] != 0) {
            return NULL;
        }
    }
    return row + s->count;
}

bool raidq_solution_is_spare(const solution *s, unsigned check) {
    return !s->used[check];
}
