/* Which blocks are wrong, given the syndromes of one symbol of a stripe. */
#ifndef RAIDQ_EXPLAIN_H
#define RAIDQ_EXPLAIN_H

#include "code.h"

typedef struct symptom {
    const raidq_code *code;
    const bool *is_lost;
    unsigned n_lost;
    symbol syndromes[RAIDQ_MAX_CHECKSUMS]; /* with lost blocks taken as zero */
} symptom;

/* How many corrupt blocks the checks that the lost ones leave can locate. */
static inline unsigned most_locatable(const symptom *s) {
    return (s->code->m - s->n_lost) / 2;
}

/* Both find the one smallest set of blocks, of at most most_locatable(), that accounts for the
 * syndromes together with the lost ones, and mark it in is_corrupt. If there is none they give
 * RAIDQ_ERROR_UNCORRECTABLE, and the marks mean nothing. */
int raidq_explain_cauchy(const symptom *s, bool *is_corrupt);
int raidq_explain_by_search(const symptom *problem, bool *is_corrupt);

#endif /* RAIDQ_EXPLAIN_H */
