/* Declares secrets to be uninitialised. Valgrind or MemorySanitizer then follows them through the
 * code, and reports each branch and each address that depends on one, whatever its value. */
#include "driver.h"

#include <stdio.h>

#ifdef MEMORY_SANITIZER
#include <sanitizer/msan_interface.h>

#define POISON __msan_poison
#define UNPOISON __msan_unpoison
#define REPORT_POISON __msan_check_mem_is_initialized

static unsigned reports;

/* The sanitizer calls this at the end of each report. */
void __sanitizer_report_error_summary(const char *summary) {
    fprintf(stderr, "%s\n", summary);
    reports++;
}

static unsigned reports_so_far(void) {
    return reports;
}

static bool is_poisoned(const uint8_t *byte) {
    return __msan_test_shadow(byte, 1) == 0;
}
#else
#include <valgrind/memcheck.h>

#define POISON(bytes, len) (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, len)
#define UNPOISON(bytes, len) (void)VALGRIND_MAKE_MEM_DEFINED(bytes, len)
#define REPORT_POISON(bytes, len) (void)VALGRIND_CHECK_MEM_IS_DEFINED(bytes, len)

static unsigned reports_so_far(void) {
    require(RUNNING_ON_VALGRIND, "this program needs Valgrind");
    return VALGRIND_COUNT_ERRORS;
}

static bool is_poisoned(const uint8_t *byte) {
    uint8_t shadow = 0;
    return VALGRIND_GET_VBITS(byte, &shadow, 1) == 1 && shadow != 0;
}
#endif

void mark_secret(void *bytes, size_t len) {
    POISON(bytes, len);
}

void classify(void *bytes, size_t len) {
    POISON(bytes, len);
}

void declassify(void *bytes, size_t len) {
    UNPOISON(bytes, len);
}

/* It may still hold secrets of an earlier call. */
void mark_fresh(void *bytes, size_t len) {
    UNPOISON(bytes, len);
}

void expect_secret(const uint8_t *byte) {
    require(is_poisoned(byte), "an output does not depend on the secret");
}

void expect_no_secret(const void *bytes, size_t len) {
    REPORT_POISON(bytes, len);
}

bool leaks(size_t index) {
    const unsigned before = reports_so_far();
    start_call(&secret_kinds[0]);
    make_call(index);
    if (reports_so_far() == before) {
        return false;
    }
    report_leak(index);
    printf("\n");
    return true;
}
