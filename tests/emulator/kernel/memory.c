/* The program's address space. Every mapped page gets its frame of RAM at once, so a page fault
 * always is the program's error. */
#include "kernel.h"

#define RAM_WINDOW UINT64_C(0xffff800000000000)
#define RAM_END (UINT64_C(1) << 30)
#define KERNEL_END (UINT64_C(2) << 20)
#define MAPPINGS_START (UINT64_C(1) << 44)
#define PROGRAM_END (UINT64_C(1) << 47)

/* Bits of a page table entry. MAPPED is ours: a PROT_NONE page has it, without PRESENT. */
#define PRESENT UINT64_C(1)
#define WRITABLE UINT64_C(2)
#define USER UINT64_C(4)
#define MAPPED UINT64_C(0x200)
#define FRAME UINT64_C(0x000ffffffffff000)
#define NO_EXECUTE (UINT64_C(1) << 63)

enum { MAP_FIXED = 0x10, MAP_ANONYMOUS = 0x20 };

extern uint64_t top_table[];

static uint64_t untouched_frames = KERNEL_END; /* from here on, RAM is still zero */
static uint64_t freed_frames;                  /* a list, linked through each first word */
static uint64_t frames_left = (RAM_END - KERNEL_END) / PAGE;

static uint64_t *frame_words(uint64_t frame) {
    return pointer(RAM_WINDOW + frame);
}

static uint64_t take_frame(void) {
    frames_left--;
    if (!freed_frames) {
        untouched_frames += PAGE;
        return untouched_frames - PAGE;
    }
    const uint64_t frame = freed_frames;
    freed_frames = frame_words(frame)[0];
    clear_words(frame_words(frame), PAGE / 8);
    return frame;
}

static void free_frame(uint64_t frame) {
    frame_words(frame)[0] = freed_frames;
    freed_frames = frame;
    frames_left++;
}

/* The entry for a page. Missing tables are created, or else make the result null. */
static uint64_t *page_entry(uint64_t address, bool create) {
    uint64_t *table = top_table;
    for (int shift = 39; shift > 12; shift -= 9) {
        uint64_t *entry = &table[address >> shift & 511];
        if (!*entry) {
            if (!create) {
                return NULL;
            }
            *entry = take_frame() | PRESENT | WRITABLE | USER;
        }
        table = frame_words(*entry & FRAME);
    }
    return &table[address >> 12 & 511];
}

static void set_entry(uint64_t *entry, uint64_t address, uint64_t value) {
    *entry = value;
    __asm__ volatile("invlpg (%0)" : : "r"(address) : "memory");
}

static uint64_t entry_bits(uint64_t protection) {
    return MAPPED | USER | (protection ? PRESENT : 0) | (protection & PROT_WRITE ? WRITABLE : 0) |
           (protection & PROT_EXEC ? 0 : NO_EXECUTE);
}

static bool in_program_space(uint64_t address, uint64_t size) {
    return address >= KERNEL_END && address <= PROGRAM_END && size <= PROGRAM_END - address;
}

/* Whether the range is mapped with at least this protection. */
bool program_may(uint64_t protection, uint64_t address, uint64_t size) {
    const uint64_t needed = entry_bits(protection) & ~NO_EXECUTE;
    if (size == 0) {
        return true;
    }
    if (!in_program_space(address, size)) {
        return false;
    }
    for (uint64_t page = address / PAGE * PAGE; page < address + size; page += PAGE) {
        const uint64_t *entry = page_entry(page, false);
        if (!entry || (*entry & needed) != needed) {
            return false;
        }
    }
    return true;
}

int64_t sys_munmap(uint64_t address, uint64_t size) {
    if (address % PAGE || !in_program_space(address, size)) {
        return -EINVAL;
    }
    for (uint64_t page = address; page < address + size; page += PAGE) {
        uint64_t *entry = page_entry(page, false);
        if (entry && *entry) {
            free_frame(*entry & FRAME);
            set_entry(entry, page, 0);
        }
    }
    return 0;
}

/* Maps zeroed pages in place of whatever was there. */
int64_t map_at(uint64_t address, uint64_t size, uint64_t protection) {
    const uint64_t pages = size / PAGE + 1;
    const uint64_t most_new_tables = pages / 256 + 6;
    if (pages + most_new_tables > frames_left) {
        return -ENOMEM;
    }
    if (sys_munmap(address, size) < 0) {
        return -EINVAL;
    }
    for (uint64_t page = address; page < address + size; page += PAGE) {
        uint64_t *entry = page_entry(page, true);
        set_entry(entry, page, take_frame() | entry_bits(protection));
    }
    return (int64_t)address;
}

/* Addresses are never reused, and a hole follows each mapping: stray accesses fault. */
int64_t sys_mmap(uint64_t address, uint64_t size, uint64_t protection, uint64_t flags) {
    static uint64_t next = MAPPINGS_START;
    if (!(flags & MAP_ANONYMOUS)) {
        return -ENODEV;
    }
    if (size == 0) {
        return -EINVAL;
    }
    if (flags & MAP_FIXED) {
        return map_at(address, size, protection);
    }
    const int64_t result = map_at(next, size, protection);
    if (result >= 0) {
        next += round_up(size, PAGE) + PAGE;
    }
    return result;
}

int64_t sys_mprotect(uint64_t address, uint64_t size, uint64_t protection) {
    if (address % PAGE) {
        return -EINVAL;
    }
    if (!program_may(0, address, size)) {
        return -ENOMEM;
    }
    for (uint64_t page = address; page < address + size; page += PAGE) {
        uint64_t *entry = page_entry(page, false);
        set_entry(entry, page, (*entry & FRAME) | entry_bits(protection));
    }
    return 0;
}

/* Returns the end of the heap, which stays where it was if it cannot move. */
int64_t sys_brk(uint64_t address) {
    static uint64_t heap_size;
    const uint64_t end = manifest.heap + heap_size;
    if (address < manifest.heap || address >= MAPPINGS_START) {
        return (int64_t)end;
    }
    const uint64_t mapped = round_up(end, PAGE);
    const uint64_t wanted = round_up(address, PAGE);
    if (wanted <= mapped) {
        sys_munmap(wanted, mapped - wanted);
    } else if (map_at(mapped, wanted - mapped, PROT_READ | PROT_WRITE) < 0) {
        return (int64_t)end;
    }
    heap_size = address - manifest.heap;
    return (int64_t)address;
}
