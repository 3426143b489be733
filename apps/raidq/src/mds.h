/* For which k a list of generators is MDS: whether it recovers every loss of m blocks. */
#ifndef RAIDQ_MDS_H
#define RAIDQ_MDS_H

#include "gfgen/raidq.h"

#include "symbol.h"

/* Room for raidq_mds_limit, for up to m generators and `columns` data blocks. */
typedef struct mds_workspace mds_workspace;

/* NULL if memory runs out; release with free. */
mds_workspace *raidq_mds_workspace_new(unsigned m, unsigned columns);

/* The limit of these distinct, nonzero generators, or `ceiling` if that is less. The first `sound`
 * of them must be known to serve `ceiling` blocks. Stops early, with some value that is at most
 * `floor`, once the limit is seen to be no higher. */
unsigned raidq_mds_limit(mds_workspace *w, const symbol *generators, unsigned m, unsigned sound,
                         unsigned floor, unsigned ceiling);

/* raidq_limit, or `ceiling` if that is less. */
int raidq_limit_up_to(const symbol *generators, unsigned m, unsigned ceiling, unsigned *limit);

/* raidq_search, keeping only the candidates whose limit is above `floor`. */
int raidq_search_above(const symbol *generators, unsigned m, symbol first, symbol last,
                       unsigned floor, raidq_candidate *best, size_t capacity, size_t *count);

#endif /* RAIDQ_MDS_H */
