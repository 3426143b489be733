/* What every part of a generated library assumes of the compiler and the machine. */
#ifndef GFGEN_BASE_H
#define GFGEN_BASE_H
/* A missing header stops the compiler at once. After #error it would add hundreds of others. */
#if defined(__clang__) ? __clang_major__ < 8 : !defined(__GNUC__) || __GNUC__ < 8
#include <gfgen needs gcc or clang, version 8 or later, for their function attributes>
#elif __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#include <gfgen needs a little-endian target>
#elif defined(__wasm_simd128__) && __clang_major__ < 16 /* they may load a word too late */
#include <gfgen needs clang 16 or later for -msimd128, which older versions miscompile>
#endif
#include <stddef.h>
#include <stdint.h>

/* A freestanding build has only the compiler's own headers. */
#if __STDC_HOSTED__ && __has_include(<string.h>)
#define GFGEN_HOSTED 1
#include <string.h>
#else
#define GFGEN_HOSTED 0
#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset
#define _MM_MALLOC_H_INCLUDED /* or gcc's x86 intrinsics would include <stdlib.h> */
#endif

#if defined(__x86_64__)
#define GFGEN_X86 1
#else
#define GFGEN_X86 0
#endif
#if defined(__aarch64__) && defined(__ARM_NEON)
#define GFGEN_ARM 1
#else
#define GFGEN_ARM 0
#endif
#if defined(__wasm_simd128__)
#define GFGEN_WASM 1
#else
#define GFGEN_WASM 0
#endif

/* Whether the CPU multiplies words to 128 bits. WebAssembly has the type, but calls a function. */
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
#define GFGEN_WIDE_PRODUCTS 1
#else
#define GFGEN_WIDE_PRODUCTS 0
#endif

/* Whether the core gives up speed to fit the stack of a microcontroller. */
#if defined(GFGEN_SMALL_STACK) /* as the user has chosen */
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define GFGEN_SMALL_STACK 1
#elif !GFGEN_HOSTED && __SIZEOF_POINTER__ <= 4 && !defined(__wasm__)
#define GFGEN_SMALL_STACK 1
#else
#define GFGEN_SMALL_STACK 0
#endif

/* The target attribute for AES and PMULL, which gcc and clang before 16 spell differently. */
#if defined(__clang__)
#define GFGEN_ARM_CRYPTO "crypto"
#else
#define GFGEN_ARM_CRYPTO "+crypto"
#endif

/* The target attribute for AVX-512. In clang 18 to 21, options that name a CPU without it, as
 * `zig cc` gives, forbid its 512-bit vectors unless they are asked for too. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define GFGEN_X86_AVX512 "avx512f,avx512bw,avx512vl,evex512"
#else
#define GFGEN_X86_AVX512 "avx512f,avx512bw,avx512vl"
#endif

/* A kernel file is included once per variant of a back end. GFGEN_VARIANT is then the suffix that
 * keeps its names apart, and GFGEN_TARGET the attribute that enables its instructions. */
#define GFGEN_PASTE(name, variant) name##_##variant
#define GFGEN_SUFFIX(name, variant) GFGEN_PASTE(name, variant)
#define GFGEN_LOCAL(name) GFGEN_SUFFIX(name, GFGEN_VARIANT)
#define GFGEN_HAS(feature) ((GFGEN_FEATURES & GFGEN_CPU_##feature) != 0)

/* AddressSanitizer keeps arrays in memory and checks each access, so forced inlining and unrolling
 * gain nothing there, and make a wide field take minutes to compile. */
#if defined(__SANITIZE_ADDRESS__)
#define GFGEN_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GFGEN_SANITIZED
#endif
#endif

/* A step that must melt into its caller, so that its arrays become registers. Without optimisation
 * they stay arrays, and each inlined copy would take stack of its own. */
#if defined(GFGEN_SANITIZED) || !defined(__OPTIMIZE__)
#define GFGEN_INLINE static inline __attribute__((unused)) GFGEN_TARGET
#else
#define GFGEN_INLINE static inline __attribute__((always_inline, unused)) GFGEN_TARGET
#endif
/* A function that is compiled once, however often it is called. */
#define GFGEN_KERNEL static __attribute__((noinline, unused)) GFGEN_TARGET

/* Plain -O2 unrolls little. GFGEN_UNROLL is for loops of at most 32 steps whose count is a constant
 * after inlining, and GFGEN_UNROLL_BY for long loops with a short body. */
#define GFGEN_PRAGMA(text) _Pragma(#text)
#if defined(GFGEN_SANITIZED)
#define GFGEN_UNROLL
#elif defined(__clang__)
#define GFGEN_UNROLL GFGEN_PRAGMA(clang loop unroll(full))
#else
#define GFGEN_UNROLL GFGEN_PRAGMA(GCC unroll 32)
#endif
#if defined(__clang__)
/* A loop that stays rolled, as under a sanitizer, is slower but right. */
#pragma clang diagnostic ignored "-Wpass-failed"
#endif
#if defined(__OPTIMIZE_SIZE__) && __SIZEOF_POINTER__ <= 4 /* small machines need the room */
#define GFGEN_UNROLL_BY(count)
#else
#define GFGEN_UNROLL_BY(count) GFGEN_PRAGMA(GCC unroll count)
#endif

/* The widest vector of any back end. */
#define GFGEN_MAX_VEC_BYTES 64
#define GFGEN_ALIGNED _Alignas(GFGEN_MAX_VEC_BYTES)

/* A byte map is a linear map from bytes to bytes. These are its images of each nibble. */
typedef struct {
    uint64_t low[2], high[2];
} gfgen_nibble_tables;

/* The type of `count` constant byte maps, held in the form of each kind of back end. */
#define GFGEN_BYTE_MAPS(count)                                                                     \
    struct {                                                                                       \
        GFGEN_ALIGNED gfgen_nibble_tables tables[count];                                           \
        uint64_t matrices[count];                                                                  \
    }

/* Room for `count` words that are read or written a whole vector at a time. */
#define GFGEN_PADDED(count) ((count) + GFGEN_MAX_VEC_BYTES / 8)

static inline size_t gfgen_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline int gfgen_same_name(const char *a, const char *b) {
    for (; *a != '\0' && *a == *b; a++) {
        b++;
    }
    return *a == *b;
}

#endif
