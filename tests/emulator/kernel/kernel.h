/* Just enough of Linux to run one static program with one thread. */
#ifndef EMULATOR_KERNEL_H
#define EMULATOR_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PAGE UINT64_C(4096)
#define SECTOR UINT64_C(512)

/* Linux's numbers. A system call returns minus the error. */
enum {
    ENOENT = 2,
    EBADF = 9,
    ENOMEM = 12,
    EFAULT = 14,
    ENODEV = 19,
    EINVAL = 22,
    EMFILE = 24,
    ENOTTY = 25,
    ESPIPE = 29,
    EROFS = 30,
    ENOSYS = 38,
};
enum { PROT_READ = 1, PROT_WRITE = 2, PROT_EXEC = 4 };

/* The start of the disk, as image.py writes it. Offsets count bytes from there. */
enum { MAX_SEGMENTS = 16, MAX_FILES = 64, MAX_PATH = 496 };

struct segment {
    uint64_t address, size, protection, offset, stored_size;
};

struct file {
    uint64_t offset, size;
    char path[MAX_PATH];
};

struct manifest {
    uint64_t entry, stack, heap, output_offset, random_seed, epoch_seconds;
    uint64_t segment_count, file_count;
    struct segment segments[MAX_SEGMENTS];
    struct file files[MAX_FILES]; /* the first is standard input */
};

extern struct manifest manifest;

static inline uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t round_up(uint64_t value, uint64_t unit) {
    return (value + unit - 1) / unit * unit;
}

static inline void *pointer(uint64_t address) {
    return (void *)address; /* NOLINT(performance-no-int-to-ptr): a kernel is given numbers */
}

static inline void copy_bytes(void *to, const void *from, uint64_t size) {
    uint64_t words = size / 8;
    uint64_t rest = size % 8;
    __asm__ volatile("rep movsq" : "+D"(to), "+S"(from), "+c"(words) : : "memory");
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(rest) : : "memory");
}

static inline void clear_words(void *to, uint64_t count) {
    __asm__ volatile("rep stosq" : "+D"(to), "+c"(count) : "a"(UINT64_C(0)) : "memory");
}

/* cpu.c */
void cpu_start(void);
void set_thread_pointer(uint64_t address);
uint64_t instructions_so_far(void);

/* host.c */
void disk_read(void *to, uint64_t offset, uint64_t size);
void host_write(uint64_t stream, const void *data, uint64_t size);
void host_report(const char *event, uint64_t a, uint64_t b, uint64_t c, uint64_t d);
_Noreturn void host_stop(void);

/* memory.c */
bool program_may(uint64_t protection, uint64_t address, uint64_t size);
int64_t map_at(uint64_t address, uint64_t size, uint64_t protection);
int64_t sys_mmap(uint64_t address, uint64_t size, uint64_t protection, uint64_t flags);
int64_t sys_munmap(uint64_t address, uint64_t size);
int64_t sys_mprotect(uint64_t address, uint64_t size, uint64_t protection);
int64_t sys_brk(uint64_t address);

/* files.c */
void open_standard_streams(void);
int64_t sys_open(uint64_t path, uint64_t flags);
int64_t sys_close(uint64_t descriptor);
int64_t sys_fcntl(uint64_t descriptor, uint64_t command);
int64_t sys_read(uint64_t descriptor, uint64_t buffer, uint64_t size);
int64_t sys_write(uint64_t descriptor, uint64_t buffer, uint64_t size);
int64_t sys_writev(uint64_t descriptor, uint64_t vector, uint64_t count);
int64_t sys_lseek(uint64_t descriptor, uint64_t offset, uint64_t whence);
int64_t sys_fstat(uint64_t descriptor, uint64_t buffer);
int64_t sys_fstatat(uint64_t descriptor, uint64_t path, uint64_t buffer);

#endif
