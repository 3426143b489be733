/* Starts threads that make a process's first calls at the same moment. */
#ifndef THREADS_TOGETHER_H
#define THREADS_TOGETHER_H

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 6 };

static inline void check_that(int holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: this does not hold: %s\n", line, condition);
        _Exit(1);
    }
}
#define CHECK(condition) check_that((condition), #condition, __LINE__)

typedef struct worker {
    pthread_t thread;
    pthread_barrier_t *start;
    void (*work)(unsigned number);
    unsigned number;
} worker;

static inline void *run_worker(void *argument) {
    const worker *self = argument;
    pthread_barrier_wait(self->start);
    self->work(self->number);
    return NULL;
}

/* Runs work(0) to work(THREADS - 1), each in a thread of its own, and waits for them. */
static inline void together(void (*work)(unsigned number)) {
    pthread_barrier_t start;
    worker workers[THREADS];
    CHECK(pthread_barrier_init(&start, NULL, THREADS) == 0);
    for (unsigned i = 0; i < THREADS; i++) {
        workers[i] = (worker){.start = &start, .work = work, .number = i};
        CHECK(pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0);
    }
    for (unsigned i = 0; i < THREADS; i++) {
        CHECK(pthread_join(workers[i].thread, NULL) == 0);
    }
    pthread_barrier_destroy(&start);
}

#endif
