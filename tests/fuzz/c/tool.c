#include "tool.h"

#include "target.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int __real_main(int argc, char **argv);

/* No sample is as large as this, so only a false size could ask for more. */
#define MOST_RESERVED_BYTES (16 << 20)

int __wrap_fallocate64(int descriptor, int mode, off64_t offset, off64_t size) {
    (void)descriptor;
    (void)mode;
    REQUIRE(offset == 0 && size <= MOST_RESERVED_BYTES);
    return 0;
}

/* A standard stream that is diverted into memory. */
typedef struct capture {
    int stream, original, memory;
} capture;

static buffer output, errors, transcript;

static capture begin_capture(int stream) {
    const capture begun = {stream, dup(stream), memfd_create("capture", 0)};
    REQUIRE(begun.original >= 0 && dup2(begun.memory, stream) == stream);
    return begun;
}

static void end_capture(capture begun, buffer *text) {
    dup2(begun.original, begun.stream);
    read_descriptor(begun.memory, text);
    close(begun.original);
    close(begun.memory);
}

/* False for C0 and C1 controls other than a line feed, and for Unicode's changes of direction. */
static bool is_harmless(const buffer *text) {
    for (size_t i = 0; i < text->size; i++) {
        const uint8_t *at = text->bytes + i;
        const size_t left = text->size - i;
        const bool c0 = (at[0] < 0x20 && at[0] != '\n') || at[0] == 0x7f;
        const bool c1 = left >= 2 && at[0] == 0xc2 && at[1] < 0xa0;
        const bool direction =
            left >= 3 && at[0] == 0xe2 && at[1] == 0x80 && at[2] >= 0xa8 && at[2] <= 0xae;
        if (c0 || c1 || direction) {
            return false;
        }
    }
    return true;
}

static void record(const void *text, size_t size) {
    insert_bytes(&transcript, transcript.size, text, size);
}

int run_tool_for_data(const char *command) {
    char words[512];
    char *argv[48] = {NULL};
    int argc = 0;
    snprintf(words, sizeof words, "%s", command);
    for (char *word = strtok(words, " "); word != NULL; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    const capture out = begin_capture(STDOUT_FILENO);
    const capture err = begin_capture(STDERR_FILENO);
    const int status = __real_main(argc, argv);
    end_capture(err, &errors);
    end_capture(out, &output);

    char line[600];
    record(line, (size_t)snprintf(line, sizeof line, "$ %s  [exit %d]\n", command, status));
    record(errors.bytes, errors.size);
    REQUIRE(is_harmless(&errors));
    return status;
}

int run_tool(const char *command) {
    const int status = run_tool_for_data(command);
    record(output.bytes, output.size);
    REQUIRE(is_harmless(&output));
    REQUIRE(status <= 1 || errors.size + output.size > 0);
    return status;
}

const buffer *tool_output(void) {
    return &output;
}

void clear_transcript(void) {
    resize_buffer(&transcript, 0);
}

void print_transcript(int descriptor) {
    dprintf(descriptor, "%.*s", (int)transcript.size, (const char *)transcript.bytes);
}
