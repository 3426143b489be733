/* Processor set-up: vector state, the system call entry and exceptions. */
#include "kernel.h"

/* From entry.S. */
extern uint64_t gdt[];
extern char kernel_stack_top[], exception_stubs[], system_call_entry[];

enum { KERNEL_CODE = 0x08, KERNEL_DATA = 0x10, TASK_STATE = 0x28 };
enum { EXCEPTIONS = 32, STUB_BYTES = 16 };

static void write_msr(uint32_t msr, uint64_t value) {
    __asm__ volatile("wrmsr" : : "c"(msr), "a"((uint32_t)value), "d"(value >> 32));
}

/* Switches on all the x87, SSE, AVX and AVX-512 state that this CPU has. */
static void enable_vector_state(void) {
    uint32_t supported = 0xd;
    uint32_t subleaf = 0;
    __asm__ volatile("cpuid" : "+a"(supported), "+c"(subleaf) : : "ebx", "edx");
    __asm__ volatile("xsetbv" : : "c"(0), "a"(supported & 0xe7), "d"(0));
    __asm__ volatile("fninit");
}

static void enable_system_calls(void) {
    const uint64_t trap_direction_alignment = 0x40500;
    write_msr(0xc0000081, (uint64_t)KERNEL_DATA << 48 | (uint64_t)KERNEL_CODE << 32); /* STAR */
    write_msr(0xc0000082, (uint64_t)system_call_entry);                               /* LSTAR */
    write_msr(0xc0000084, trap_direction_alignment);                                  /* FMASK */
}

/* The task state only says which stack exceptions use. */
static void load_task_state(void) {
    static uint32_t task_state[26];
    const uint64_t present_task_state = UINT64_C(0x89) << 40;
    task_state[1] = (uint32_t)(uint64_t)kernel_stack_top;
    gdt[TASK_STATE / 8] = present_task_state | (uint64_t)task_state << 16 | (sizeof task_state - 1);
    __asm__ volatile("ltr %w0" : : "r"(TASK_STATE) : "memory");
}

static void catch_exceptions(void) {
    static struct {
        uint16_t low, selector, type, middle;
        uint64_t high;
    } gates[EXCEPTIONS];
    for (uint64_t i = 0; i < EXCEPTIONS; i++) {
        const uint64_t stub = (uint64_t)exception_stubs + i * STUB_BYTES;
        gates[i].low = (uint16_t)stub;
        gates[i].middle = (uint16_t)(stub >> 16);
        gates[i].selector = KERNEL_CODE;
        gates[i].type = 0xee00; /* an interrupt gate that the program's int3 may use */
    }
    const struct __attribute__((packed)) {
        uint16_t limit;
        void *base;
    } table = {sizeof gates - 1, gates};
    __asm__ volatile("lidt %0" : : "m"(table) : "memory");
}

void cpu_start(void) {
    load_task_state();
    catch_exceptions();
    enable_vector_state();
    enable_system_calls();
}

void set_thread_pointer(uint64_t address) {
    write_msr(0xc0000100, address); /* FS base */
}

/* Bochs advances the time-stamp counter by one per instruction. */
uint64_t instructions_so_far(void) {
    return __builtin_ia32_rdtsc();
}

_Noreturn void report_exception(uint64_t vector, const uint64_t *frame) {
    const uint32_t vectors_with_error_code = 0x227d00;
    const bool has_error_code = vectors_with_error_code >> vector & 1;
    uint64_t address;
    __asm__ volatile("mov %%cr2, %0" : "=r"(address));
    host_report("fault", vector, frame[has_error_code], has_error_code ? frame[0] : 0, address);
    host_stop();
}
