/* The parity checks of a code, solved for some unknown blocks.
 *
 * With the unknown blocks taken as zero, each check has a syndrome. Gauss-Jordan elimination gives
 * every unknown block as a combination of syndromes, and leaves the other checks spare. */
#ifndef RAIDQ_SOLUTION_H
#define RAIDQ_SOLUTION_H

#include "code.h"

typedef struct solution solution;

/* The unknown blocks must be distinct. NULL
 * if memory runs out; release with free. */
solution *raidq_solve(const raidq_code *code, const unsigned *unknown, unsigned count);

/* The weights of the m syndromes in unknown[index], or NULL if the checks do not determine it. */
const symbol *raidq_solution_weights(const solution *s, unsigned index);

/* Whether no unknown block needed this check, so that its checksum follows from the other blocks.
 */
bool raidq_solution_is_spare(const solution *s, unsigned check);

#endif /* RAIDQ_SOLUTION_H */
