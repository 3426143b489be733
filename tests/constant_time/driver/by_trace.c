/* Makes each call once for each kind of secret, and compares the traces. A trace is the sequence of
 * values that the probes see: tracing/ puts one at each branch, address and division. */
#include "driver.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Each probe adds its value to the digest and counts down. The one that reaches zero leaves the
 * digest so far and its own address. probe_*.S know this layout. */
struct trace {
    uint64_t digest, countdown, digest_at_zero, site_at_zero;
} trace;

#define NEVER UINT64_MAX

/* What the first kind of secret declassified. The others are given the same, so that they make as
 * many attempts: what is left to differ is what must not. */
static uint8_t declassified[8 << 20];
static size_t declassified_used;
static bool is_replaying;

void declassify(void *bytes, size_t len) {
    require(len <= sizeof declassified - declassified_used, "too much is declassified");
    uint8_t *record = declassified + declassified_used;
    memcpy(is_replaying ? bytes : record, is_replaying ? record : bytes, len);
    declassified_used += len;
}

/* A key made from any seed looks random, so zeros and the like are put in its place. */
void classify(void *bytes, size_t len) {
    if (is_replaying) {
        fill_with_secrets(bytes, len);
    }
}

void mark_secret(void *bytes, size_t len) {
    (void)bytes;
    (void)len;
}

void mark_fresh(void *bytes, size_t len) {
    (void)bytes;
    (void)len;
}

void expect_secret(const uint8_t *byte) {
    (void)byte;
}

void expect_no_secret(const void *bytes, size_t len) {
    (void)bytes;
    (void)len;
}

/* The stack is traced only where it is indexed, but then it must be at the same place each time. */
static __attribute__((noinline)) struct trace run(size_t index, size_t kind, uint64_t countdown) {
    start_call(&secret_kinds[kind]);
    declassified_used = 0;
    is_replaying = kind != 0;
    trace = (struct trace){.digest = 1, .countdown = countdown};
    make_call(index);
    return trace;
}

/* The address of the first probe that tells this kind from the first, by bisection. */
static uint64_t first_difference(size_t index, size_t kind, uint64_t probes) {
    uint64_t same = 0;
    uint64_t different = probes;
    while (different - same > 1) {
        const uint64_t middle = same + (different - same) / 2;
        const uint64_t expected = run(index, 0, middle).digest_at_zero;
        if (run(index, kind, middle).digest_at_zero == expected) {
            same = middle;
        } else {
            different = middle;
        }
    }
    return run(index, 0, different).site_at_zero;
}

bool leaks(size_t index) {
    struct trace expected = run(index, 0, NEVER);
    for (size_t kind = 1; kind < secret_kind_count; kind++) {
        const uint64_t digest = run(index, kind, NEVER).digest;
        if (digest != expected.digest) {
            expected = run(index, 0, NEVER); /* a first call also detects the CPU */
        }
        if (digest != expected.digest) {
            const uint64_t site = first_difference(index, kind, NEVER - expected.countdown);
            report_leak(index);
            printf(" at %#" PRIx64 "\n", site);
            return true;
        }
    }
    return false;
}
