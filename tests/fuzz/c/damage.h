/* A set of raidq's files in memory, and the accidents and forgeries that an input does to it. */
#ifndef FUZZ_DAMAGE_H
#define FUZZ_DAMAGE_H

#include "files.h"
#include "target.h"

enum { MOST_FILES = 24, HASH_SIZE = 8 };
enum { OK = 0, DAMAGED = 1, BAD_USAGE = 2, UNRECOVERABLE = 3 }; /* raidq's exit statuses */

typedef struct stored_file {
    char path[48];
    buffer contents;
    bool missing;
    bool harmed; /* it may differ from the file that the tool wrote */
} stored_file;

typedef struct file_set {
    stored_file files[MOST_FILES];
    size_t count;
} file_set;

/* Adds the file at the path that `format` makes of `number`. */
void load_file(file_set *set, const char *format, size_t number);
void copy_set(file_set *target, const file_set *source);
void store_set(const file_set *set);
size_t count_harmed(const file_set *set);

/* Chooses a file, and marks it as harmed. */
stored_file *take_victim(fuzz_input *input, file_set *set);

/* What disks and people do to files. */
typedef enum accident {
    FLIP_BITS,
    ZERO_RANGE,
    TRUNCATE,
    INSERT,
    REMOVE,
    MISPLACE_RANGE, /* bytes from elsewhere in the set */
    SWAP_FILES,
    LOSE_HEADERS,
    ACCIDENTS
} accident;
void have_accident(accident kind, fuzz_input *input, file_set *set, size_t header_size);

/* Adds a file of `source` to `folder` under another name, perhaps a temporary one. */
void add_stray(fuzz_input *input, file_set *set, const file_set *source, const char *folder);

/* ---- Forgery: changes whose checksums are made good, as in docs/raidq-formats.md. */

uint64_t load_number(const uint8_t *bytes, size_t size);
void store_number(uint8_t *bytes, size_t size, uint64_t value);
uint64_t hash_bytes(const uint8_t *bytes, size_t size);
uint64_t make_tag(const uint8_t *identity, uint64_t index, uint64_t stripe, uint64_t digest,
                  uint64_t hash);
void seal_header(uint8_t *header, size_t header_size);
/* Writes the same bytes into the first header, the last or both, of some of the files. */
void forge_headers(fuzz_input *input, file_set *set, size_t header_size);

#endif
