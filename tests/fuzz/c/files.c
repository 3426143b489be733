#include "files.h"

#include "target.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void resize_buffer(buffer *target, size_t size) {
    if (size == 0) {
        free(target->bytes);
        *target = (buffer){NULL, 0};
    } else if (size != target->size) {
        uint8_t *bytes = realloc(target->bytes, size);
        REQUIRE(bytes != NULL);
        if (size > target->size) {
            memset(bytes + target->size, 0, size - target->size);
        }
        *target = (buffer){bytes, size};
    }
}

void copy_buffer(buffer *target, const buffer *source) {
    resize_buffer(target, source->size);
    overwrite_bytes(target, 0, source->bytes, source->size);
}

void insert_bytes(buffer *target, size_t offset, const void *bytes, size_t size) {
    if (size > 0) {
        const size_t tail = target->size - offset;
        resize_buffer(target, target->size + size);
        memmove(target->bytes + offset + size, target->bytes + offset, tail);
        memcpy(target->bytes + offset, bytes, size);
    }
}

void overwrite_bytes(buffer *target, size_t offset, const void *bytes, size_t size) {
    if (offset < target->size && size > 0) {
        const size_t room = target->size - offset;
        memmove(target->bytes + offset, bytes, size < room ? size : room);
    }
}

void fill_with_noise(buffer *target, size_t size, unsigned seed) {
    resize_buffer(target, size);
    uint64_t state = size * 1000 + seed;
    for (size_t i = 0; i < size; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX */
        target->bytes[i] = (uint8_t)(state >> 56);
    }
}

bool starts_with(const buffer *whole, const buffer *start) {
    return start->size == 0 ||
           (start->size <= whole->size && memcmp(whole->bytes, start->bytes, start->size) == 0);
}

bool are_equal(const buffer *a, const buffer *b) {
    return a->size == b->size && starts_with(a, b);
}

void read_descriptor(int descriptor, buffer *contents) {
    struct stat status;
    REQUIRE(fstat(descriptor, &status) == 0);
    resize_buffer(contents, (size_t)status.st_size);
    REQUIRE(pread(descriptor, contents->bytes, contents->size, 0) == status.st_size);
}

bool read_file(const char *path, buffer *contents) {
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return false;
    }
    read_descriptor(descriptor, contents);
    close(descriptor);
    return true;
}

bool file_holds(const char *path, const buffer *contents) {
    static buffer found;
    return read_file(path, &found) && are_equal(&found, contents);
}

void write_file(const char *path, const void *bytes, size_t size) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    REQUIRE(descriptor >= 0 && write(descriptor, bytes, size) == (ssize_t)size);
    close(descriptor);
}

size_t count_entries(const char *folder, const char *prefix) {
    DIR *listing = opendir(folder);
    REQUIRE(listing != NULL);
    size_t count = 0;
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        const char *name = entry->d_name;
        const bool is_dots = strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
        count += !is_dots && strncmp(name, prefix, strlen(prefix)) == 0;
    }
    closedir(listing);
    return count;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void make_empty_folder(const char *path) {
    remove_tree(path);
    REQUIRE(mkdir(path, 0755) == 0);
}
