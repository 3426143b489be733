/* A generated field behind untyped pointers. Every benchmarked field fills its element type. */
#ifndef BENCH_FIELDS_ADAPTER_H
#define BENCH_FIELDS_ADAPTER_H

#include <stddef.h>

struct bench_field {
    size_t bits;
    const char *(*backend)(void);
    int (*set_backend)(const char *name);
    void (*axpy)(void *dst, const void *src, const void *c, size_t n);
    void (*mul)(void *dst, const void *a, const void *b, size_t n);
    /* Converts to the polynomial field that the peers work in, where results are compared. */
    void (*to_peer)(void *dst, const void *src, size_t n);
};

#endif
