#include "damage.h"

#include <stdio.h>
#include <string.h>
#include <xxhash.h>

void load_file(file_set *set, const char *format, size_t number) {
    stored_file *file = &set->files[set->count++];
    snprintf(file->path, sizeof file->path, format, number);
    REQUIRE(read_file(file->path, &file->contents));
}

static void copy_file(stored_file *target, const stored_file *source) {
    const buffer memory = target->contents;
    *target = *source;
    target->contents = memory;
    copy_buffer(&target->contents, &source->contents);
}

void copy_set(file_set *target, const file_set *source) {
    target->count = source->count;
    for (size_t i = 0; i < source->count; i++) {
        copy_file(&target->files[i], &source->files[i]);
    }
}

void store_set(const file_set *set) {
    for (const stored_file *file = set->files; file < set->files + set->count; file++) {
        if (!file->missing) {
            write_file(file->path, file->contents.bytes, file->contents.size);
        }
    }
}

size_t count_harmed(const file_set *set) {
    size_t count = 0;
    for (size_t i = 0; i < set->count; i++) {
        count += set->files[i].harmed;
    }
    return count;
}

stored_file *take_victim(fuzz_input *input, file_set *set) {
    stored_file *file = &set->files[take_choice(input, set->count)];
    file->harmed = true;
    return file;
}

/* A place in the bytes, or their end. */
static size_t take_offset(fuzz_input *input, const buffer *contents) {
    return take_number(input, 3) % (contents->size + 1);
}

static void zero_range(buffer *contents, size_t offset, size_t size) {
    static const uint8_t zeros[1 << 16];
    overwrite_bytes(contents, offset, zeros, size);
}

static void misplace_range(fuzz_input *input, const file_set *set, buffer *target, size_t offset) {
    const buffer *source = &set->files[take_choice(input, set->count)].contents;
    const size_t from = (offset + take_number(input, 3)) % (source->size + 1);
    const size_t size = take_number(input, 2) % (source->size - from + 1);
    if (size > 0) {
        overwrite_bytes(target, offset, source->bytes + from, size);
    }
}

static void swap_buffers(buffer *a, buffer *b) {
    const buffer first = *a;
    *a = *b;
    *b = first;
}

void have_accident(accident kind, fuzz_input *input, file_set *set, size_t header_size) {
    stored_file *file = take_victim(input, set);
    buffer *contents = &file->contents;
    const size_t offset = take_offset(input, contents);
    if (kind == FLIP_BITS && offset < contents->size) {
        contents->bytes[offset] ^= take_byte(input);
    } else if (kind == ZERO_RANGE) {
        zero_range(contents, offset, take_number(input, 2));
    } else if (kind == TRUNCATE) {
        resize_buffer(contents, offset);
    } else if (kind == INSERT) {
        const fuzz_input bytes = take_bytes(input);
        insert_bytes(contents, offset, bytes.next, bytes.left);
    } else if (kind == REMOVE) {
        file->missing = true;
    } else if (kind == MISPLACE_RANGE) {
        misplace_range(input, set, contents, offset);
    } else if (kind == SWAP_FILES) {
        swap_buffers(contents, &take_victim(input, set)->contents);
    } else if (kind == LOSE_HEADERS && contents->size >= header_size) {
        zero_range(contents, 0, header_size);
        zero_range(contents, contents->size - header_size, header_size);
    }
}

void add_stray(fuzz_input *input, file_set *set, const file_set *source, const char *folder) {
    static const char *const names[] = {"%s/copy\033[2J%zu", "%s/.partial-1-%zu", "%s/%zu.aside",
                                        "%s/data.%03zu.rq", "%s/array.%03zu.rqp"};
    const stored_file *original = &source->files[take_choice(input, source->count)];
    const char *format = names[take_choice(input, COUNT(names))];
    const size_t number = take_choice(input, MOST_FILES);
    if (set->count < MOST_FILES) {
        stored_file *stray = &set->files[set->count++];
        copy_file(stray, original);
        snprintf(stray->path, sizeof stray->path, format, folder, number);
    }
}

uint64_t load_number(const uint8_t *bytes, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

void store_number(uint8_t *bytes, size_t size, uint64_t value) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

uint64_t hash_bytes(const uint8_t *bytes, size_t size) {
    return XXH3_64bits(bytes, size);
}

uint64_t make_tag(const uint8_t *identity, uint64_t index, uint64_t stripe, uint64_t digest,
                  uint64_t hash) {
    uint8_t fields[48];
    memcpy(fields, identity, 16);
    store_number(fields + 16, 8, index);
    store_number(fields + 24, 8, stripe);
    store_number(fields + 32, 8, digest);
    store_number(fields + 40, 8, hash);
    return hash_bytes(fields, sizeof fields);
}

void seal_header(uint8_t *header, size_t header_size) {
    const size_t covered = header_size - HASH_SIZE;
    store_number(header + covered, HASH_SIZE, hash_bytes(header, covered));
}

void forge_headers(fuzz_input *input, file_set *set, size_t header_size) {
    const size_t spared_files = take_byte(input);
    const size_t spared_end = take_choice(input, 3);
    const size_t offset = take_byte(input);
    const fuzz_input bytes = take_bytes(input);
    for (size_t i = 0; i < set->count; i++) {
        buffer *contents = &set->files[i].contents;
        if ((spared_files >> i & 1) != 0 || contents->size < header_size) {
            continue;
        }
        set->files[i].harmed = true;
        for (size_t end = 1; end <= 2; end++) {
            const size_t start = end == 1 ? 0 : contents->size - header_size;
            if (end != spared_end) {
                overwrite_bytes(contents, start + offset, bytes.next, bytes.left);
                seal_header(contents->bytes + start, header_size);
            }
        }
    }
}
