/* A program that checks the calls of a table. It is made of main.c, memory.c, the table, which
 * table.py writes, and one checker: by_taint.c or by_trace.c. */
#ifndef CONSTANT_TIME_DRIVER_H
#define CONSTANT_TIME_DRIVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- The table */

struct call {
    const char *function;
    const char *public_arguments;
};

/* Secrets are copied from `bytes`, round and round. Each operand starts `stagger` further on. */
struct secret_kind {
    const char *bytes;
    size_t length, stagger;
};

extern const struct call calls[];
extern const size_t call_count;
extern const struct secret_kind secret_kinds[]; /* the first is random */
extern const size_t secret_kind_count;
extern const bool wipes_before_freeing;

/* Returns 0, or nonzero if the library cannot use that back end. */
int choose_backend(const char *name);
void make_call(size_t index);

/* ---- main.c */

void require(bool condition, const char *complaint);
/* Starts the line that reports a leak. */
void report_leak(size_t index);

/* ---- memory.c. All that it hands out lasts until the next `start_call`. */

void start_call(const struct secret_kind *kind);
void fill_with_secrets(void *out, size_t bytes);
/* A secret operand. A guard page follows it, so a call cannot read what is not secret. */
void *secret(size_t bytes);
/* An array of pointers to `count` secret blocks. */
void *secret_blocks(size_t count, size_t bytes);
/* `count` public elements of `size` bytes, each the number 1. */
void *public_ones(size_t count, size_t size);
void *scratch(void);

void *checked_malloc(size_t bytes);
void *checked_calloc(size_t count, size_t size);
void checked_free(void *memory);

/* ---- The checker */

/* Makes the call, and reports it if it leaks. */
bool leaks(size_t index);
/* Tells the checker of secrets that `fill_with_secrets` has just written. */
void mark_secret(void *bytes, size_t len);
/* The same for a secret that was computed, such as a key. The checker may put another there. */
void classify(void *bytes, size_t len);
/* From here on, branches and addresses may depend on these bytes. */
void declassify(void *bytes, size_t len);
/* Tells the checker of memory that holds nothing yet. */
void mark_fresh(void *bytes, size_t len);
/* These two are for a checker that knows which bytes depend on secrets. */
void expect_secret(const uint8_t *byte);
void expect_no_secret(const void *bytes, size_t len);

/* ---- signing.c */

void check_scheme(const char *name);
void check_other_ways_to_sign(const char *name, const char *twin_name);

#endif
