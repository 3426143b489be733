/* Checksums from data: all of them, one of them, or after one block has changed. */
#include <string.h>

#include "code.h"

/* The difference of two blocks is taken this many bytes at a time, so that it stays in L1. */
enum { DIFFERENCE_BYTES = 4096 };

static void encode_mixed(const raidq_code *code, const uint8_t *const *data,
                         uint8_t *const *checksums, size_t len) {
    uint8_t *blocks[RAIDQ_MAX_DATA + RAIDQ_MAX_GENERATORS];
    /* This drops a const, safely: the encoder writes only the checksums. */
    memcpy((void *)blocks, (const void *)data, code->k * sizeof *data);
    memcpy((void *)(blocks + code->k), (const void *)checksums, code->m * sizeof *checksums);
    (void)raidq_decoder_run(code->encoder, blocks, len);
}

int raidq_encode(const raidq_code *code, const uint8_t *const *data, uint8_t *const *checksums,
                 size_t len) {
    if (code == NULL || !blocks_present(data, code->k, NULL, len) ||
        !blocks_present((const uint8_t *const *)checksums, code->m, NULL, len)) {
        return RAIDQ_ERROR_NULL;
    }
    if (!length_fits(len, code->length_multiple)) {
        return RAIDQ_ERROR_LENGTH;
    }
    if (code->encoder != NULL) {
        encode_mixed(code, data, checksums, len);
    } else if (code->fused != NULL) {
        code->fused->checksums(checksums, data, code->k, fused_symbols(code->fused, len));
    } else {
        raidq_transform_apply(code->prepared, checksums, data, len);
    }
    return RAIDQ_OK;
}

int raidq_encode_one(const raidq_code *code, unsigned index, const uint8_t *const *data,
                     uint8_t *checksum, size_t len) {
    if (code == NULL || !blocks_present(data, code->k, NULL, len) ||
        (checksum == NULL && len != 0)) {
        return RAIDQ_ERROR_NULL;
    }
    if (index >= code->m) {
        return RAIDQ_ERROR_INDEX;
    }
    if (!length_fits(len, code->length_multiple)) {
        return RAIDQ_ERROR_LENGTH;
    }
    raidq_transform_apply_row(code->prepared, index, checksum, data, len);
    return RAIDQ_OK;
}

static void update_by_difference(const raidq_code *code, unsigned index, const uint8_t *old_data,
                                 const uint8_t *new_data, uint8_t *const *checksums, size_t len) {
    _Alignas(64) uint8_t difference[DIFFERENCE_BYTES];
    uint8_t *out[RAIDQ_MAX_CHECKSUMS];
    for (size_t at = 0; at < len; at += DIFFERENCE_BYTES) {
        const size_t bytes = len - at < DIFFERENCE_BYTES ? len - at : DIFFERENCE_BYTES;
        for (unsigned i = 0; i < code->m; i++) {
            out[i] = checksums[i] + at;
        }
        raidq_gf8_vec_add(difference, old_data + at, new_data + at, bytes);
        raidq_transform_update(code->prepared, index, out, difference, bytes);
    }
}

int raidq_update(const raidq_code *code, unsigned index, const uint8_t *old_data,
                 const uint8_t *new_data, uint8_t *const *checksums, size_t len) {
    if (code == NULL || !blocks_present((const uint8_t *const *)checksums, code->m, NULL, len)) {
        return RAIDQ_ERROR_NULL;
    }
    if (index >= code->k) {
        return RAIDQ_ERROR_INDEX;
    }
    if (!length_fits(len, code->length_multiple)) {
        return RAIDQ_ERROR_LENGTH;
    }
    if (old_data != NULL && new_data != NULL) {
        update_by_difference(code, index, old_data, new_data, checksums, len);
    } else if (old_data != NULL || new_data != NULL) {
        const uint8_t *difference = old_data != NULL ? old_data : new_data;
        raidq_transform_update(code->prepared, index, checksums, difference, len);
    }
    return RAIDQ_OK;
}
