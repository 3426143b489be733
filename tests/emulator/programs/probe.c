/* Does what its first argument names, so that tests can see how the emulator passes it on. */
#include <cpuid.h>
#include <immintrin.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

enum { PAGE = 4096, MEBIBYTE = 1 << 20 };

static int echo(char **arguments) {
    for (; *arguments; arguments++) {
        printf("[%s]\n", *arguments);
    }
    const char *value = getenv("PROBE");
    fprintf(stderr, "PROBE=%s\n", value ? value : "(unset)");
    return 42;
}

static int cat(char **paths) {
    for (; *paths; paths++) {
        FILE *file = strcmp(*paths, "-") == 0 ? stdin : fopen(*paths, "rb");
        if (!file) {
            perror(*paths);
            return 1;
        }
        static char buffer[100003];
        while (!feof(file) && !ferror(file)) {
            fwrite(buffer, 1, fread(buffer, 1, sizeof buffer, file), stdout);
        }
        fclose(file);
    }
    return 0;
}

/* __builtin_cpu_supports also asks XGETBV whether the registers are switched on. */
#define PRINT_IF_SUPPORTED(feature)                                                                \
    fputs(__builtin_cpu_supports(feature) ? feature " " : "", stdout)

static int features(void) {
    PRINT_IF_SUPPORTED("avx2");
    PRINT_IF_SUPPORTED("avx512f");
    PRINT_IF_SUPPORTED("avx512bw");
    PRINT_IF_SUPPORTED("avx512vl");
    PRINT_IF_SUPPORTED("avx512vbmi");
    PRINT_IF_SUPPORTED("gfni");
    PRINT_IF_SUPPORTED("vpclmulqdq");
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx);
    puts(ecx & bit_VAES ? "vaes" : "");
    return 0;
}

/* Together the blocks exceed the machine's RAM, so later ones get used pages. */
static int memory(void) {
    const size_t size = (size_t)300 * MEBIBYTE;
    for (int round = 0; round < 4; round++) {
        volatile char *block =
            mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (block == MAP_FAILED) {
            return 1;
        }
        for (size_t i = 0; i < size; i += MEBIBYTE + 1) {
            if (block[i]++ != 0) {
                return 2;
            }
        }
        munmap((void *)block, size);
    }
    return mmap(NULL, 8 * size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED ? 0
                                                                                             : 3;
}

static int time_and_random(void) {
    uint64_t random = 0;
    struct timespec before, after;
    clock_gettime(CLOCK_MONOTONIC, &before);
    const ssize_t size = getrandom(&random, sizeof random, 0);
    clock_gettime(CLOCK_MONOTONIC, &after);
    printf("%ld %lu\n", (long)time(NULL), (unsigned long)random);
    return size == sizeof random && after.tv_nsec != before.tv_nsec ? 0 : 1;
}

/* The address at which a usable page ends and one with this protection starts. */
static char *edge(int protection) {
    char *pages = mmap(NULL, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pages[PAGE] = 1; /* lets the CPU cache the old protection */
    mprotect(pages + PAGE, PAGE, protection);
    return pages + PAGE;
}

static __attribute__((target("avx512bw,gfni"))) int vector_fault(const char *kind) {
    volatile __m512i v = _mm512_set1_epi8(3);
    if (strcmp(kind, "masked-load") == 0) {
        v = _mm512_maskz_loadu_epi8(0x3f, edge(PROT_NONE) - 5);
    } else if (strcmp(kind, "masked-store") == 0) {
        _mm512_mask_storeu_epi8(edge(PROT_NONE) - 5, 0x3f, v);
    } else if (strcmp(kind, "misaligned") == 0) {
        __asm__ volatile("vmovdqa64 (%0), %%zmm0" : : "r"(edge(PROT_READ) - 32) : "xmm0");
    } else if (strcmp(kind, "gfni") == 0) {
        v = _mm512_gf2p8mul_epi8(v, v);
    }
    return 0;
}

static int fault(const char *kind) {
    puts("before");
    fflush(stdout);
    if (strcmp(kind, "guard") == 0) {
        return *(volatile char *)edge(PROT_NONE);
    }
    if (strcmp(kind, "read-only") == 0) {
        *(volatile char *)edge(PROT_READ) = 0;
    } else if (strcmp(kind, "unmapped") == 0) {
        char *page = edge(PROT_READ);
        munmap(page, PAGE);
        return *(volatile char *)page;
    } else if (strcmp(kind, "abort") == 0) {
        abort();
    } else if (strcmp(kind, "hang") == 0) {
        for (;;) {
        }
    }
    return vector_fault(kind);
}

int main(int argc, char **argv) {
    const char *job = argc > 1 ? argv[1] : "";
    if (strcmp(job, "echo") == 0) {
        return echo(argv + 2);
    }
    if (strcmp(job, "cat") == 0) {
        return cat(argv + 2);
    }
    if (strcmp(job, "features") == 0) {
        return features();
    }
    if (strcmp(job, "memory") == 0) {
        return memory();
    }
    if (strcmp(job, "time-and-random") == 0) {
        return time_and_random();
    }
    if (strcmp(job, "fork") == 0) {
        return fork() < 0 ? 1 : 0;
    }
    return fault(job);
}
