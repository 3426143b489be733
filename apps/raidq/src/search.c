/* The limit of a list of generators, and the search for the best one to add to it. */
#include <stdlib.h>
#include <string.h>

#include "mds.h"

static bool contains(const symbol *list, unsigned count, symbol value) {
    for (unsigned i = 0; i < count; i++) {
        if (list[i] == value) {
            return true;
        }
    }
    return false;
}

static int check_generators(const symbol *generators, unsigned m) {
    if (generators == NULL) {
        return RAIDQ_ERROR_NULL;
    }
    if (m == 0 || m > RAIDQ_MAX_GENERATORS) {
        return RAIDQ_ERROR_M;
    }
    for (unsigned i = 0; i < m; i++) {
        if (generators[i] == 0 || contains(generators, i, generators[i])) {
            return RAIDQ_ERROR_GENERATORS;
        }
    }
    return RAIDQ_OK;
}

int raidq_limit_up_to(const symbol *generators, unsigned m, unsigned ceiling, unsigned *limit) {
    const int error = check_generators(generators, m);
    if (error != RAIDQ_OK) {
        return error;
    }
    mds_workspace *workspace = raidq_mds_workspace_new(m, ceiling);
    if (workspace == NULL) {
        return RAIDQ_ERROR_MEMORY;
    }
    *limit = raidq_mds_limit(workspace, generators, m, 0, 0, ceiling);
    free(workspace);
    return RAIDQ_OK;
}

int raidq_limit(const uint16_t *generators, unsigned m, unsigned *limit) {
    if (limit == NULL) {
        return RAIDQ_ERROR_NULL;
    }
    /* The powers of two generators' quotient repeat after at most as many as there are units. */
    const int error = raidq_limit_up_to(generators, m, UINT16_MAX, limit);
    if (error == RAIDQ_OK && m == 1) {
        *limit = RAIDQ_NO_LIMIT;
    }
    return error;
}

/* Puts a candidate behind all that are as good, dropping the last if the list is full. */
static void insert(raidq_candidate *best, size_t capacity, size_t *count,
                   raidq_candidate candidate) {
    if (*count < capacity) {
        ++*count;
    }
    size_t place = *count - 1;
    for (; place > 0 && best[place - 1].limit < candidate.limit; place--) {
        best[place] = best[place - 1];
    }
    best[place] = candidate;
}

int raidq_search_above(const symbol *generators, unsigned m, symbol first, symbol last,
                       unsigned floor, raidq_candidate *best, size_t capacity, size_t *count) {
    *count = 0;
    if (m >= RAIDQ_MAX_GENERATORS) {
        return RAIDQ_ERROR_M;
    }
    /* One more generator never raises the limit. */
    unsigned ceiling = 0;
    const int error = raidq_limit_up_to(generators, m, RAIDQ_MAX_DATA, &ceiling);
    if (error != RAIDQ_OK) {
        return error;
    }
    mds_workspace *workspace = raidq_mds_workspace_new(m + 1, ceiling);
    if (workspace == NULL) {
        return RAIDQ_ERROR_MEMORY;
    }
    symbol list[RAIDQ_MAX_GENERATORS];
    memcpy(list, generators, m * sizeof *list);

    for (unsigned value = first; value <= last && capacity != 0 && floor < ceiling; value++) {
        list[m] = (symbol)value;
        if (value == 0 || contains(list, m, list[m])) {
            continue;
        }
        const unsigned limit = raidq_mds_limit(workspace, list, m + 1, m, floor, ceiling);
        if (limit > floor) {
            insert(best, capacity, count, (raidq_candidate){list[m], limit});
            floor = *count == capacity ? best[capacity - 1].limit : floor;
        }
    }
    free(workspace);
    return RAIDQ_OK;
}

int raidq_search(const uint16_t *generators, unsigned m, uint16_t first, uint16_t last,
                 raidq_candidate *best, size_t capacity, size_t *count) {
    if (count == NULL || (best == NULL && capacity != 0)) {
        return RAIDQ_ERROR_NULL;
    }
    return raidq_search_above(generators, m, first, last, 0, best, capacity, count);
}
