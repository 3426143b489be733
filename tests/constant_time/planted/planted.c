/* Each function takes at least 64 bytes.
 *
 * lint-flags: -Itests/constant_time/driver */
#include "planted.h"

#include "hide_features.h"

#if GFGEN_X86
#include <immintrin.h>
#endif

typedef uint8_t sixteen_bytes __attribute__((vector_size(16), aligned(1), may_alias));

static volatile uint8_t table[256];

void planted_nothing(uint8_t *dst, const uint8_t *src, size_t n) {
    for (size_t i = 0; i < n; i++) {
        dst[i] ^= (uint8_t)(src[i] * src[n - 1 - i] + table[i % 256]);
    }
}

void planted_branch(uint8_t *dst, const uint8_t *src, size_t n) {
    if (src[n - 1] == 0) {
        __asm__ volatile("nop"); /* neither side touches memory */
    }
    dst[0] = 0;
}

void planted_address(uint8_t *dst, const uint8_t *src, size_t n) {
    dst[0] = table[src[n - 1]];
}

void planted_vector_address(uint8_t *dst, const uint8_t *src, size_t n) {
    *(sixteen_bytes *)dst ^= *(const sixteen_bytes *)(src + (src[n - 1] & 16));
}

static void first_target(void) {
    __asm__ volatile("nop");
}

static void second_target(void) {
    __asm__ volatile("nop; nop");
}

void planted_call(uint8_t *dst, const uint8_t *src, size_t n) {
    const uintptr_t first = (uintptr_t)first_target;
    const uintptr_t chosen = first + (src[n - 1] & 1) * ((uintptr_t)second_target - first);
    ((void (*)(void))chosen)(); /* NOLINT(performance-no-int-to-ptr): a choice without a branch */
    dst[0] = 0;
}

void planted_length(uint8_t *dst, const uint8_t *src, size_t n) {
    size_t length = src[n - 1] & 63;
    __asm__("" : "+r"(length)); /* or the compiler may copy by itself */
    memmove(dst, src, length);
}

void planted_division(uint8_t *dst, const uint8_t *src, size_t n) {
    dst[0] = (uint8_t)(src[0] / n);
}

#if GFGEN_X86 && !defined(MEMORY_SANITIZER)
#define WIDE static __attribute__((target("avx512f,avx512bw")))

WIDE void store_under_mask(uint8_t *dst, const uint8_t *src) {
    _mm512_mask_storeu_epi8(dst, src[0], _mm512_loadu_si512(src));
}

WIDE void gather(uint8_t *dst, const uint8_t *src) {
    /* In a high register, which Bochs needs help with. */
    register __m512i indices __asm__("zmm17") = _mm512_loadu_si512(src) & _mm512_set1_epi32(15);
    __m512i found = _mm512_setzero_si512();
    __mmask16 all = 0xffff;
    __asm__ volatile("vpgatherdd (%2,%3,4), %0%{%1%}"
                     : "+&v"(found), "+Yk"(all)
                     : "r"(src), "v"(indices)
                     : "memory");
    _mm512_storeu_si512(dst, found);
}

#define WITH_AVX512(function) (gfgen_cpu_features() & GFGEN_CPU_AVX512 ? (function) : NULL)
#else
#define WITH_AVX512(function) NULL
#endif

static void run_if_present(void (*leak)(uint8_t *, const uint8_t *), uint8_t *dst,
                           const uint8_t *src, size_t n) {
    if (leak != NULL && n >= 64) {
        leak(dst, src);
    }
}

void planted_mask(uint8_t *dst, const uint8_t *src, size_t n) {
    run_if_present(WITH_AVX512(store_under_mask), dst, src, n);
}

void planted_gather(uint8_t *dst, const uint8_t *src, size_t n) {
    run_if_present(WITH_AVX512(gather), dst, src, n);
}
