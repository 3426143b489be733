/* Checks the emulator on what forms.py cannot express: page edges, mask registers, narrowing and
 * published values. Prints each failed check, then "done". */
#include <immintrin.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "definitions.h"

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            printf("wrong: %s\n", #condition);                                                     \
        }                                                                                          \
    } while (0)

enum { PAGE = 4096 };

static uint64_t low_bits(int count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

static vector counting(void) {
    vector v;
    for (int i = 0; i < 64; i++) {
        v.u8[i] = (uint8_t)(37 * i + 1);
    }
    return v;
}

typedef void masked_copy(void *to, const void *from, uint64_t mask, vector *loaded);

#define MASKED_COPY(name, move, reg)                                                               \
    static void name(void *to, const void *from, uint64_t mask, vector *loaded) {                  \
        __asm__ volatile("kmovq %3, %%k1;" move " (%2), %%" reg "%{%%k1%}%{z%};" move " %%" reg    \
                         ", (%1)%{%%k1%}; vmovdqa64 %%zmm0, %0"                                    \
                         : "=m"(*loaded)                                                           \
                         : "r"(to), "r"(from), "r"(mask)                                           \
                         : "xmm0", "k1", "memory");                                                \
    }

MASKED_COPY(copy_16_bytes, "vmovdqu8", "xmm0")
MASKED_COPY(copy_32_bytes, "vmovdqu8", "ymm0")
MASKED_COPY(copy_64_bytes, "vmovdqu8", "zmm0")
MASKED_COPY(copy_32_words, "vmovdqu16", "zmm0")
MASKED_COPY(copy_16_dwords, "vmovdqu32", "zmm0")
MASKED_COPY(copy_8_qwords, "vmovdqu64", "zmm0")

/* A page between two that fault. */
static uint8_t *guarded_page(void) {
    uint8_t *pages = mmap(NULL, 3 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + PAGE, PAGE, PROT_READ | PROT_WRITE);
    return pages + PAGE;
}

/* Copies each number of elements at the end of a page, and then at its start. */
static int copies_at_edges(masked_copy *copy, int count, int element_bytes) {
    const vector data = counting();
    const vector zero = {0};
    uint8_t *from = guarded_page();
    uint8_t *to = guarded_page();
    int right = 1;
    for (int n = 0; n <= count; n++) {
        const int size = n * element_bytes;
        const int rest = (count - n) * element_bytes;
        vector loaded;
        memcpy(from + PAGE - size, data.u8, size);
        memset(to + PAGE - 64, 0, 64);
        copy(to + PAGE - size, from + PAGE - size, low_bits(n), &loaded);
        right &=
            !memcmp(to + PAGE - size, data.u8, size) && !memcmp(to + PAGE - 64, zero.u8, 64 - size);
        right &= !memcmp(loaded.u8, data.u8, size) && !memcmp(loaded.u8 + size, zero.u8, 64 - size);

        memcpy(from, data.u8, 64);
        memset(to, 0, 64);
        copy(to - rest, from - rest, ~low_bits(count - n), &loaded);
        right &= !memcmp(to, data.u8, size) && !memcmp(to + size, zero.u8, 64 - size);
    }
    return right;
}

/* The result of some instructions on the masks k1 and k2, left in k3. */
#define ON_MASKS(text)                                                                             \
    ({                                                                                             \
        uint64_t result;                                                                           \
        __asm__("kmovq %1, %%k1; kmovq %2, %%k2;" text "; kmovq %%k3, %0"                          \
                : "=r"(result)                                                                     \
                : "r"(a), "r"(b)                                                                   \
                : "k1", "k2", "k3");                                                               \
        result;                                                                                    \
    })

static void check_mask_registers(uint64_t a, uint64_t b) {
    CHECK(ON_MASKS("kandq %%k2, %%k1, %%k3") == (a & b));
    CHECK(ON_MASKS("kandnq %%k2, %%k1, %%k3") == (~a & b));
    CHECK(ON_MASKS("korq %%k2, %%k1, %%k3") == (a | b));
    CHECK(ON_MASKS("kxorq %%k2, %%k1, %%k3") == (a ^ b));
    CHECK(ON_MASKS("kxnorw %%k2, %%k1, %%k3") == (uint16_t)~(a ^ b));
    CHECK(ON_MASKS("knotd %%k1, %%k3") == (uint32_t)~a);
    CHECK(ON_MASKS("kmovb %%k1, %%k3") == (uint8_t)a);
    CHECK(ON_MASKS("kshiftlq $9, %%k1, %%k3") == a << 9);
    CHECK(ON_MASKS("kshiftrq $32, %%k1, %%k3") == a >> 32);
    CHECK(ON_MASKS("kshiftrq $63, %%k1, %%k3") == a >> 63);
    CHECK(ON_MASKS("kshiftrd $31, %%k1, %%k3") == (uint32_t)a >> 31);
    CHECK(ON_MASKS("kshiftrw $15, %%k1, %%k3") == (a & 0xffff) >> 15);
    CHECK(ON_MASKS("kshiftlw $15, %%k1, %%k3") == (uint16_t)(a << 15));
    CHECK(ON_MASKS("kshiftrb $7, %%k1, %%k3") == (a & 0xff) >> 7);
    CHECK(ON_MASKS("kunpckdq %%k2, %%k1, %%k3") == (a << 32 | (uint32_t)b));
    CHECK(ON_MASKS("kunpckwd %%k2, %%k1, %%k3") == (uint32_t)(a << 16 | (uint16_t)b));
    CHECK(ON_MASKS("kunpckbw %%k2, %%k1, %%k3") == (uint16_t)(a << 8 | (uint8_t)b));
}

/* The result of some instructions on zmm1 and k1, which they store at %0. */
#define ON_VECTOR(text)                                                                            \
    ({                                                                                             \
        vector result = {0};                                                                       \
        __asm__("vmovdqa64 %1, %%zmm1; kmovq %2, %%k1;" text                                       \
                : "+m"(result)                                                                     \
                : "m"(data), "r"(mask)                                                             \
                : "xmm0", "xmm1", "k1");                                                           \
        result;                                                                                    \
    })
#define VIA_REGISTER(text) ON_VECTOR(text "; vmovdqa64 %%zmm0, %0")

/* Whether the result is `count` pieces of the data, `stride` bytes apart, and then zeros. */
static int has_pieces(const vector result, int first, int size, int stride, int count) {
    const vector data = counting();
    vector expected = {0};
    for (int i = 0; i < count; i++) {
        memcpy(expected.u8 + i * size, data.u8 + first + i * stride, size);
    }
    return !memcmp(result.u8, expected.u8, 64);
}

static void check_narrowing(void) {
    const vector data = counting();
    const uint64_t mask = 0x5555555555555555;
    CHECK(has_pieces(VIA_REGISTER("vextracti32x4 $3, %%zmm1, %%xmm0"), 48, 16, 0, 1));
    CHECK(has_pieces(VIA_REGISTER("vextracti64x2 $2, %%zmm1, %%xmm0"), 32, 16, 0, 1));
    CHECK(has_pieces(VIA_REGISTER("vextracti64x4 $1, %%zmm1, %%ymm0"), 32, 32, 0, 1));
    CHECK(has_pieces(VIA_REGISTER("vextracti32x8 $1, %%zmm1, %%ymm0"), 32, 32, 0, 1));
    CHECK(has_pieces(ON_VECTOR("vextracti32x4 $1, %%zmm1, %0"), 16, 16, 0, 1));
    CHECK(has_pieces(ON_VECTOR("vextracti64x4 $1, %%zmm1, %0"), 32, 32, 0, 1));
    CHECK(has_pieces(VIA_REGISTER("vpmovwb %%zmm1, %%ymm0"), 0, 1, 2, 32));
    CHECK(has_pieces(VIA_REGISTER("vpmovdb %%zmm1, %%xmm0"), 0, 1, 4, 16));
    CHECK(has_pieces(VIA_REGISTER("vpmovdw %%zmm1, %%ymm0"), 0, 2, 4, 16));
    CHECK(has_pieces(VIA_REGISTER("vpmovqb %%zmm1, %%xmm0"), 0, 1, 8, 8));
    CHECK(has_pieces(VIA_REGISTER("vpmovqd %%zmm1, %%ymm0"), 0, 4, 8, 8));
    CHECK(has_pieces(ON_VECTOR("vpmovwb %%zmm1, %0"), 0, 1, 2, 32));
    CHECK(has_pieces(ON_VECTOR("vpmovqd %%zmm1, %0"), 0, 4, 8, 8));
    CHECK(has_pieces(VIA_REGISTER("vpcompressb %%zmm1, %%zmm0%{%%k1%}%{z%}"), 0, 1, 2, 32));
    CHECK(has_pieces(VIA_REGISTER("vpcompressq %%zmm1, %%zmm0%{%%k1%}%{z%}"), 0, 8, 16, 4));
}

/* The S-box of FIPS 197 takes 0x53 to 0xed, and 0x57 * 0x83 = 0xc1. These use the SSE encodings. */
static void check_published_values(void) {
    __m128i v = _mm_set1_epi8(0x53);
    __asm__("gf2p8affineinvqb $0x63, %1, %0"
            : "+x"(v)
            : "x"(_mm_set1_epi64x((long long)0xf1e3c78f1f3e7cf8)));
    CHECK(_mm_extract_epi8(v, 9) == 0xed);
    __asm__("gf2p8affineqb $0, %1, %0" : "+x"(v) : "x"(_mm_set1_epi64x(0x0102040810204080)));
    CHECK(_mm_extract_epi8(v, 9) == 0xed); /* the identity matrix */
    v = _mm_set1_epi8(0x57);
    __asm__("gf2p8mulb %1, %0" : "+x"(v) : "x"(_mm_set1_epi8((char)0x83)));
    CHECK(_mm_extract_epi8(v, 9) == 0xc1);
}

/* Bochs multiplies and inverts by tables, so try every entry. */
static void check_all_bytes(void) {
    const __m512i identity = _mm512_set1_epi64(0x0102040810204080);
    int wrong_bytes = 0;
    for (int a = 0; a < 256; a++) {
        const __m512i first = _mm512_set1_epi8((char)a);
        vector result;
        _mm512_store_si512(&result, _mm512_gf2p8affineinv_epi64_epi8(first, identity, 0));
        wrong_bytes += result.u8[a % 64] != aes_inverse((uint8_t)a);
        for (int b = 0; b < 256; b++) {
            _mm512_store_si512(&result, _mm512_gf2p8mul_epi8(first, _mm512_set1_epi8((char)b)));
            wrong_bytes += result.u8[b % 64] != aes_product((uint8_t)a, (uint8_t)b);
        }
    }
    CHECK(wrong_bytes == 0);
}

/* Moves words by their indices, which are in the given register, and then back. */
#define GATHER_AND_SCATTER(reg, indices, table, gathered, scattered)                               \
    __asm__ volatile("vmovdqa64 %1, %%zmm" reg "; kxnorw %%k1, %%k1, %%k1; kmovw %%k1, %%k2;"      \
                     "vpgatherdd (%2, %%zmm" reg ", 4), %%zmm0%{%%k1%}; vmovdqa64 %%zmm0, %0;"     \
                     "vpscatterdd %%zmm0, (%3, %%zmm" reg ", 4)%{%%k2%}"                           \
                     : "=m"(gathered)                                                              \
                     : "m"(indices), "r"(&(table)), "r"(&(scattered))                              \
                     : "xmm0", "xmm" reg, "k1", "k2", "memory")

/* The decoder also numbers its own special registers from 16 up. */
static void check_index_registers(void) {
    const vector table = counting();
    vector indices;
    vector expected;
    for (uint32_t i = 0; i < 16; i++) {
        indices.u32[i] = (5 * i + 3) % 16;
        expected.u32[i] = table.u32[indices.u32[i]];
    }
    vector gathered[5];
    vector scattered[5] = {0};
    GATHER_AND_SCATTER("3", indices, table, gathered[0], scattered[0]);
    GATHER_AND_SCATTER("16", indices, table, gathered[1], scattered[1]);
    GATHER_AND_SCATTER("19", indices, table, gathered[2], scattered[2]);
    GATHER_AND_SCATTER("20", indices, table, gathered[3], scattered[3]);
    GATHER_AND_SCATTER("31", indices, table, gathered[4], scattered[4]);
    for (int i = 0; i < 5; i++) {
        CHECK(memcmp(gathered[i].u8, expected.u8, sizeof expected) == 0);
        CHECK(memcmp(scattered[i].u8, table.u8, sizeof table) == 0);
    }
}

int main(void) {
    CHECK(copies_at_edges(copy_16_bytes, 16, 1));
    CHECK(copies_at_edges(copy_32_bytes, 32, 1));
    CHECK(copies_at_edges(copy_64_bytes, 64, 1));
    CHECK(copies_at_edges(copy_32_words, 32, 2));
    CHECK(copies_at_edges(copy_16_dwords, 16, 4));
    CHECK(copies_at_edges(copy_8_qwords, 8, 8));
    check_mask_registers(0x9e3779b9ff4afc95, 0xc2b2ae3d27d4eb4f);
    check_narrowing();
    check_index_registers();
    check_published_values();
    check_all_bytes();
    puts("done");
    return 0;
}
