/* Bytes in memory, and the files that hold them. */
#ifndef FUZZ_FILES_H
#define FUZZ_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Allocated at exactly its size, so that a sanitizer sees an access past its end. */
typedef struct buffer {
    uint8_t *bytes;
    size_t size;
} buffer;

/* New bytes are zeros. A size of 0 frees the memory. */
void resize_buffer(buffer *target, size_t size);
void copy_buffer(buffer *target, const buffer *source);
void insert_bytes(buffer *target, size_t offset, const void *bytes, size_t size);
/* Writes as many of the bytes as fit. */
void overwrite_bytes(buffer *target, size_t offset, const void *bytes, size_t size);
/* Noise that depends on the size and the seed alone. */
void fill_with_noise(buffer *target, size_t size, unsigned seed);
bool starts_with(const buffer *whole, const buffer *start);
bool are_equal(const buffer *a, const buffer *b);

void read_descriptor(int descriptor, buffer *contents);
/* False if there is no such file. */
bool read_file(const char *path, buffer *contents);
bool file_holds(const char *path, const buffer *contents);
void write_file(const char *path, const void *bytes, size_t size);

/* How many of the folder's entries have a name that starts with `prefix`. */
size_t count_entries(const char *folder, const char *prefix);
void remove_tree(const char *path);
void make_empty_folder(const char *path);

#endif
