/* Talking to the host. Data goes both ways through an IDE disk. Events are lines written to port
 * 0xe9, which Bochs copies to its standard output. */
#include "kernel.h"

enum { EVENT_PORT = 0xe9, SHUTDOWN_PORT = 0x8900 };
enum { IDE_DATA = 0x1f0, IDE_COUNT = 0x1f2, IDE_SECTOR = 0x1f3, IDE_COMMAND = 0x1f7 };
enum { IDE_READ = 0x20, IDE_WRITE = 0x30, IDE_MAX_SECTORS = 128 };
enum { IDE_ERROR = 0x01, IDE_BUSY = 0x80 };

static char transfer[IDE_MAX_SECTORS * SECTOR];

static void put_byte(uint16_t port, uint8_t value) {
    __asm__ volatile("outb %0, %1" : : "a"(value), "d"(port));
}

static void put_text(uint16_t port, const char *text) {
    for (; *text; text++) {
        put_byte(port, (uint8_t)*text);
    }
}

static void put_number(uint64_t value) {
    static const char digits[] = "0123456789abcdef";
    for (int shift = (63 - __builtin_clzll(value | 1)) / 4 * 4; shift >= 0; shift -= 4) {
        put_byte(EVENT_PORT, (uint8_t)digits[value >> shift & 15]);
    }
}

void host_report(const char *event, uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    const uint64_t numbers[] = {a, b, c, d};
    put_text(EVENT_PORT, "\n@ ");
    put_text(EVENT_PORT, event);
    for (int i = 0; i < 4; i++) {
        put_byte(EVENT_PORT, ' ');
        put_number(numbers[i]);
    }
    put_byte(EVENT_PORT, '\n');
}

_Noreturn void host_stop(void) {
    for (;;) {
        put_text(SHUTDOWN_PORT, "Shutdown");
    }
}

static uint8_t disk_status(void) {
    uint8_t status;
    __asm__ volatile("inb %1, %0" : "=a"(status) : "d"((uint16_t)IDE_COMMAND));
    return status;
}

static void wait_for_disk(void) {
    uint8_t status;
    do {
        status = disk_status();
    } while (status & IDE_BUSY);
    if (status & IDE_ERROR) {
        host_report("disk", 0, 0, 0, 0);
        host_stop();
    }
}

/* Moves whole sectors between the disk and the transfer buffer. */
static void move_sectors(uint8_t command, uint64_t first, uint64_t count) {
    put_byte(IDE_SECTOR + 3, (uint8_t)(0xe0 | first >> 24)); /* first drive, linear addresses */
    put_byte(IDE_SECTOR + 2, (uint8_t)(first >> 16));
    put_byte(IDE_SECTOR + 1, (uint8_t)(first >> 8));
    put_byte(IDE_SECTOR, (uint8_t)first);
    put_byte(IDE_COUNT, (uint8_t)count);
    put_byte(IDE_COMMAND, command);
    char *data = transfer;
    for (uint64_t i = 0; i < count; i++) {
        uint64_t words = SECTOR / 4;
        wait_for_disk();
        if (command == IDE_READ) {
            __asm__ volatile("rep insl" : "+D"(data), "+c"(words) : "d"(IDE_DATA) : "memory");
        } else {
            __asm__ volatile("rep outsl" : "+S"(data), "+c"(words) : "d"(IDE_DATA) : "memory");
        }
    }
    wait_for_disk();
}

void disk_read(void *to, uint64_t offset, uint64_t size) {
    for (uint64_t done = 0; done < size;) {
        const uint64_t skip = (offset + done) % SECTOR;
        const uint64_t part = smaller(size - done, sizeof transfer - skip);
        move_sectors(IDE_READ, (offset + done) / SECTOR, round_up(skip + part, SECTOR) / SECTOR);
        copy_bytes((char *)to + done, transfer + skip, part);
        done += part;
    }
}

/* Appends to the disk and never overwrites, so the host may read at its own pace. */
void host_write(uint64_t stream, const void *data, uint64_t size) {
    for (uint64_t done = 0; done < size;) {
        const uint64_t part = smaller(size - done, sizeof transfer);
        copy_bytes(transfer, (const char *)data + done, part);
        move_sectors(IDE_WRITE, manifest.output_offset / SECTOR, round_up(part, SECTOR) / SECTOR);
        host_report("output", stream, manifest.output_offset, part, 0);
        manifest.output_offset += round_up(part, SECTOR);
        done += part;
    }
}
