/* Loads the program and starts it. The host has already parsed it and laid out its stack. */
#include "kernel.h"

_Noreturn void enter_program(uint64_t entry, uint64_t stack);

struct manifest manifest;

static void load(const struct segment *segment) {
    const uint64_t start = segment->address / PAGE * PAGE;
    const uint64_t size = segment->address + segment->size - start;
    if (map_at(start, size, PROT_READ | PROT_WRITE) < 0) {
        host_report("unloadable", segment->address, segment->size, 0, 0);
        host_stop();
    }
    disk_read(pointer(segment->address), segment->offset, segment->stored_size);
    sys_mprotect(start, size, segment->protection);
}

_Noreturn void kernel_main(void) {
    cpu_start();
    disk_read(&manifest, 0, sizeof manifest);
    for (uint64_t i = 0; i < manifest.segment_count; i++) {
        load(&manifest.segments[i]);
    }
    open_standard_streams();
    enter_program(manifest.entry, manifest.stack);
}
