#include "field.h"

#include "big_field.h"
#include "gfgen/rainbow.h"
#include "rainbow_gf16.h"
#include "rainbow_gf16_uov.h"
#include "rainbow_gf2.h"
#include "rainbow_gf256.h"
#include "rainbow_gf256_aes.h"
#include "rainbow_gf31.h"
#include "rainbow_gf4.h"

#define UNPACKED_FIELD(F)                                                                          \
    {                                                                                              \
        .bits = F##_BITS,                                                                          \
        .elements_per_byte = 1,                                                                    \
        .add = F##_vec_add,                                                                        \
        .mul_add = F##_matrix_mul_add,                                                             \
        .batch_mul_add = F##_matrix_batch_mul_add,                                                 \
        .solve_left = F##_matrix_solve_left,                                                       \
        .work_bytes = F##_matrix_work_bytes,                                                       \
        .add_block = F##_quadratic_add_block,                                                      \
        .add_block_vartime = F##_quadratic_add_block_vartime,                                      \
    }

#define PACKED_FIELD(F)                                                                            \
    {                                                                                              \
        .bits = F##_BITS,                                                                          \
        .elements_per_byte = 8 / F##_BITS,                                                         \
        .add = F##_packed_add,                                                                     \
        .mul_add = F##_packed_matrix_mul_add,                                                      \
        .batch_mul_add = F##_packed_matrix_batch_mul_add,                                          \
        .solve_left = F##_packed_matrix_solve_left,                                                \
        .work_bytes = F##_packed_matrix_work_bytes,                                                \
        .add_block = F##_packed_quadratic_add_block,                                               \
        .add_block_vartime = F##_packed_quadratic_add_block_vartime,                               \
    }

const mpkc_field mpkc_gf2 = PACKED_FIELD(rainbow_gf2);
const mpkc_field mpkc_gf4 = PACKED_FIELD(rainbow_gf4);
const mpkc_field mpkc_tower_gf16 = PACKED_FIELD(rainbow_gf16);
const mpkc_field mpkc_tower_gf16_unpacked = UNPACKED_FIELD(rainbow_gf16);
const mpkc_field mpkc_tower_gf256 = UNPACKED_FIELD(rainbow_gf256);
const mpkc_field mpkc_uov_gf16 = PACKED_FIELD(rainbow_gf16_uov);
const mpkc_field mpkc_aes_gf256 = UNPACKED_FIELD(rainbow_gf256_aes);

/* The bits of a byte that belong to no element. */
static uint8_t spare_bits(const mpkc_field *field) {
    return (uint8_t)(0xffu << (field->bits * field->elements_per_byte));
}

void mpkc_make_elements(const mpkc_field *field, uint8_t *bytes, size_t len) {
    const uint8_t spare = spare_bits(field);
    if (spare == 0) {
        return;
    }
    for (size_t i = 0; i < len; i++) {
        bytes[i] &= (uint8_t)~spare;
    }
}

bool mpkc_are_elements(const mpkc_field *field, const uint8_t *bytes, size_t len) {
    if (field->check != NULL) {
        return field->check(bytes, len) == 0;
    }
    const uint8_t spare = spare_bits(field);
    if (spare == 0) {
        return true;
    }
    uint8_t seen = 0;
    for (size_t i = 0; i < len; i++) {
        seen |= bytes[i];
    }
    return (seen & spare) == 0;
}

void mpkc_change_field(const mpkc_field *from, const mpkc_field *to, uint8_t *bytes, size_t len) {
    if (from == to) {
        return;
    }
    if (to == &mpkc_aes_gf256) {
        rainbow_gf256_vec_to_rainbow_gf256_aes(bytes, bytes, len);
    } else {
        rainbow_gf256_vec_from_rainbow_gf256_aes(bytes, bytes, len);
    }
}

const char *rainbow_backend(void) {
    return rainbow_gf256_backend();
}

int rainbow_set_backend(const char *name) {
    if (name == NULL) {
        return RAINBOW_ERROR_NULL;
    }
    /* The fields have the same back ends, so either the first call fails or none does. */
    if (rainbow_gf256_set_backend(name) != 0 || rainbow_gf256_aes_set_backend(name) != 0 ||
        rainbow_gf16_set_backend(name) != 0 || rainbow_gf16_uov_set_backend(name) != 0 ||
        rainbow_gf4_set_backend(name) != 0 || rainbow_gf2_set_backend(name) != 0 ||
        rainbow_gf31_set_backend(name) != 0) {
        return RAINBOW_ERROR_BACKEND;
    }
    mpkc_set_big_field_backend(name);
    return RAINBOW_OK;
}
