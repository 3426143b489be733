/* The table of system calls, with those that concern neither memory nor files. */
#include "kernel.h"

enum {
    SYS_READ = 0,
    SYS_WRITE = 1,
    SYS_OPEN = 2,
    SYS_CLOSE = 3,
    SYS_FSTAT = 5,
    SYS_LSEEK = 8,
    SYS_MMAP = 9,
    SYS_MPROTECT = 10,
    SYS_MUNMAP = 11,
    SYS_BRK = 12,
    SYS_SIGACTION = 13,
    SYS_SIGPROCMASK = 14,
    SYS_IOCTL = 16,
    SYS_WRITEV = 20,
    SYS_MREMAP = 25,
    SYS_MADVISE = 28,
    SYS_DUP = 32,
    SYS_GETPID = 39,
    SYS_EXIT = 60,
    SYS_FCNTL = 72,
    SYS_READLINK = 89,
    SYS_GETTIMEOFDAY = 96,
    SYS_SYSINFO = 99,
    SYS_SIGALTSTACK = 131,
    SYS_ARCH_PRCTL = 158,
    SYS_GETTID = 186,
    SYS_TIME = 201,
    SYS_FUTEX = 202,
    SYS_SET_TID_ADDRESS = 218,
    SYS_CLOCK_GETTIME = 228,
    SYS_EXIT_GROUP = 231,
    SYS_TGKILL = 234,
    SYS_OPENAT = 257,
    SYS_FSTATAT = 262,
    SYS_READLINKAT = 267,
    SYS_SET_ROBUST_LIST = 273,
    SYS_PRLIMIT = 302,
    SYS_GETRANDOM = 318,
    SYS_RSEQ = 334,
};
enum { ARCH_SET_FS = 0x1002, FUTEX_WAKE = 1, FUTEX_OPERATION = 0x7f, PROCESS_ID = 100 };

#define BILLION UINT64_C(1000000000)

static int64_t give(uint64_t address, const void *data, uint64_t size) {
    if (!program_may(PROT_WRITE, address, size)) {
        return -EFAULT;
    }
    copy_bytes(pointer(address), data, size);
    return 0;
}

/* Every clock advances by a nanosecond per instruction. */
static uint64_t now(void) {
    return manifest.epoch_seconds * BILLION + instructions_so_far();
}

static int64_t give_time(uint64_t address, uint64_t nanoseconds_per_unit) {
    const uint64_t time = now();
    const uint64_t parts[] = {time / BILLION, time % BILLION / nanoseconds_per_unit};
    return give(address, parts, sizeof parts);
}

static int64_t sys_time(uint64_t address) {
    const int64_t seconds = (int64_t)(now() / BILLION);
    return address && give(address, &seconds, sizeof seconds) < 0 ? -EFAULT : seconds;
}

/* A seeded linear congruential generator: enough for tests, useless for secrets. */
static int64_t sys_getrandom(uint64_t buffer, uint64_t size) {
    if (!program_may(PROT_WRITE, buffer, size)) {
        return -EFAULT;
    }
    uint8_t *bytes = pointer(buffer);
    for (uint64_t i = 0; i < size; i++) {
        manifest.random_seed = manifest.random_seed * UINT64_C(6364136223846793005) + 1;
        bytes[i] = (uint8_t)(manifest.random_seed >> 56);
    }
    return (int64_t)size;
}

static int64_t sys_arch_prctl(uint64_t request, uint64_t address) {
    if (request != ARCH_SET_FS) {
        return -EINVAL;
    }
    set_thread_pointer(address);
    return 0;
}

static _Noreturn void finish(const char *event, uint64_t number) {
    host_report(event, number, instructions_so_far(), 0, 0);
    host_stop();
}

int64_t system_call(uint64_t number, const uint64_t *arg) {
    switch (number) {
    case SYS_OPEN:
        return sys_open(arg[0], arg[1]);
    case SYS_OPENAT:
        return sys_open(arg[1], arg[2]);
    case SYS_CLOSE:
        return sys_close(arg[0]);
    case SYS_FCNTL:
        return sys_fcntl(arg[0], arg[1]);
    case SYS_READ:
        return sys_read(arg[0], arg[1], arg[2]);
    case SYS_WRITE:
        return sys_write(arg[0], arg[1], arg[2]);
    case SYS_WRITEV:
        return sys_writev(arg[0], arg[1], arg[2]);
    case SYS_LSEEK:
        return sys_lseek(arg[0], arg[1], arg[2]);
    case SYS_FSTAT:
        return sys_fstat(arg[0], arg[1]);
    case SYS_FSTATAT:
        return sys_fstatat(arg[0], arg[1], arg[2]);
    case SYS_IOCTL:
        return -ENOTTY;
    case SYS_READLINK:
    case SYS_READLINKAT:
        return -ENOENT;

    case SYS_MMAP:
        return sys_mmap(arg[0], arg[1], arg[2], arg[3]);
    case SYS_MUNMAP:
        return sys_munmap(arg[0], arg[1]);
    case SYS_MPROTECT:
        return sys_mprotect(arg[0], arg[1], arg[2]);
    case SYS_BRK:
        return sys_brk(arg[0]);

    case SYS_CLOCK_GETTIME:
        return give_time(arg[1], 1);
    case SYS_GETTIMEOFDAY:
        return give_time(arg[0], 1000);
    case SYS_TIME:
        return sys_time(arg[0]);
    case SYS_GETRANDOM:
        return sys_getrandom(arg[0], arg[1]);

    case SYS_ARCH_PRCTL:
        return sys_arch_prctl(arg[0], arg[1]);
    case SYS_GETPID:
    case SYS_GETTID:
    case SYS_SET_TID_ADDRESS:
        return PROCESS_ID;
    case SYS_FUTEX: /* there is nobody to wake, and nobody to wait for */
        return (arg[1] & FUTEX_OPERATION) == FUTEX_WAKE ? 0 : -ENOSYS;
    case SYS_EXIT:
    case SYS_EXIT_GROUP:
        finish("exit", arg[0] & 0xff);
    case SYS_TGKILL:
        finish("signal", arg[2]);

    /* Catch2 installs signal handlers. They are accepted and never called. */
    case SYS_SIGACTION:
    case SYS_SIGPROCMASK:
    case SYS_SIGALTSTACK:
        return 0;

    /* glibc tries these and does without. */
    case SYS_DUP:
    case SYS_MADVISE:
    case SYS_MREMAP:
    case SYS_PRLIMIT:
    case SYS_RSEQ:
    case SYS_SET_ROBUST_LIST:
    case SYS_SYSINFO:
        return -ENOSYS;

    default:
        host_report("unsupported", number, 0, 0, 0);
        return -ENOSYS;
    }
}
