/* The start of every target. It is linked with --wrap=main, in front of a tool's own main.
 *
 *   TARGET                runs the seeds
 *   TARGET --seeds DIR    writes the seeds
 *   TARGET ARGUMENTS...   is libFuzzer, in a build that has it; paths must be absolute */
#include "target.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*run)(const uint8_t *, size_t));

static int report_descriptor; /* standard error itself belongs to the tool while it runs */
static char scratch[4096];
static const char *seed_folder;
static unsigned seeds;

void property_failed(const char *property, const char *file, int line) {
    dprintf(report_descriptor, "%s:%d: this does not hold: %s\n", file, line, property);
    print_transcript(report_descriptor);
    dprintf(report_descriptor, "The files are in %s\n", scratch);
    abort();
}

static int run_input(const uint8_t *bytes, size_t size) {
    clear_transcript();
    target_run((fuzz_input){bytes, size});
    return 0;
}

void add_seed(const void *bytes, size_t size) {
    seeds++;
    if (seed_folder == NULL) {
        run_input(bytes, size);
        return;
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%u", seed_folder, seeds);
    write_file(path, bytes, size);
}

static void remove_scratch(void) {
    remove_tree(scratch);
}

static void enter_scratch(void) {
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/gfgen-fuzz-XXXXXX", parent != NULL ? parent : P_tmpdir);
    REQUIRE(mkdtemp(scratch) != NULL && chdir(scratch) == 0);
    atexit(remove_scratch);
}

int __wrap_main(int argc, char **argv) {
    report_descriptor = dup(STDERR_FILENO);
    enter_scratch();
    target_start();
    if (argc == 3 && strcmp(argv[1], "--seeds") == 0) {
        seed_folder = argv[2];
    } else if (argc > 1) {
#ifdef FUZZ_WITH_LIBFUZZER
        return LLVMFuzzerRunDriver(&argc, &argv, run_input);
#else
        fputs("This build has no libFuzzer: see tests/fuzz/README.md.\n", stderr);
        return 2;
#endif
    }
    target_seeds();
    printf("%u seeds\n", seeds);
    return 0;
}
