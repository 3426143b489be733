/* Operands, and the heap of the code under test. A call gets the same addresses on every run. */
#include "driver.h"

#include <string.h>
#include <sys/mman.h>

enum { OPERANDS = 8 };
enum { OPERAND_BYTES = 4 << 20, SCRATCH_BYTES = 4 << 20, HEAP_BYTES = 64 << 20 };
enum { GUARD_BYTES = 64 << 10 }; /* the largest page */
enum { HEADER_BYTES = 16 };      /* before an allocation: its size */

static uint8_t *operand_ends[OPERANDS], *scratch_start, *heap;
static size_t operands_used, fills, heap_used;
static const struct secret_kind *kind_in_use;

static uint8_t *map_guarded(size_t bytes) {
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS;
    uint8_t *start = mmap(NULL, bytes + GUARD_BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
    require(start != MAP_FAILED && mprotect(start + bytes, GUARD_BYTES, PROT_NONE) == 0, "mmap");
    return start;
}

void start_call(const struct secret_kind *kind) {
    if (heap == NULL) {
        heap = map_guarded(HEAP_BYTES);
        scratch_start = map_guarded(SCRATCH_BYTES);
        for (size_t i = 0; i < OPERANDS; i++) {
            operand_ends[i] = map_guarded(OPERAND_BYTES) + OPERAND_BYTES;
        }
    }
    kind_in_use = kind;
    operands_used = 0;
    fills = 0;
    heap_used = 0;
}

void fill_with_secrets(void *out, size_t bytes) {
    const struct secret_kind *kind = kind_in_use;
    size_t from = fills++ * kind->stagger % kind->length;
    for (size_t done = 0; done < bytes; from = 0) {
        const size_t left = bytes - done;
        const size_t piece = left < kind->length - from ? left : kind->length - from;
        memcpy((uint8_t *)out + done, kind->bytes + from, piece);
        done += piece;
    }
    mark_secret(out, bytes);
}

static uint8_t *next_operand(size_t bytes) {
    require(operands_used < OPERANDS && bytes <= OPERAND_BYTES, "no room for an operand");
    return operand_ends[operands_used++] - bytes;
}

void *secret(size_t bytes) {
    uint8_t *operand = next_operand(bytes);
    fill_with_secrets(operand, bytes);
    return operand;
}

void *secret_blocks(size_t count, size_t bytes) {
    uint8_t *all = secret(count * bytes);
    uint8_t **blocks = (uint8_t **)checked_malloc(count * sizeof *blocks);
    for (size_t i = 0; i < count; i++) {
        blocks[i] = all + i * bytes;
    }
    return (void *)blocks;
}

void *public_ones(size_t count, size_t size) {
    uint8_t *elements = memset(next_operand(count * size), 0, count * size);
    for (size_t i = 0; i < count; i++) {
        elements[i * size] = 1;
    }
    return elements;
}

void *scratch(void) {
    return scratch_start;
}

void *checked_malloc(size_t bytes) {
    const size_t taken = HEADER_BYTES + (bytes + HEADER_BYTES - 1) / HEADER_BYTES * HEADER_BYTES;
    require(taken <= HEAP_BYTES - heap_used, "the heap is full");
    uint8_t *header = heap + heap_used;
    heap_used += taken;
    mark_fresh(header, taken);
    memcpy(header, &bytes, sizeof bytes);
    return header + HEADER_BYTES;
}

void *checked_calloc(size_t count, size_t size) {
    return memset(checked_malloc(count * size), 0, count * size);
}

void checked_free(void *memory) {
    if (memory != NULL && wipes_before_freeing) {
        size_t bytes = 0;
        memcpy(&bytes, (uint8_t *)memory - HEADER_BYTES, sizeof bytes);
        expect_no_secret(memory, bytes);
    }
}
