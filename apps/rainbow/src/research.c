#include "research.h"

#include "big_field.h"
#include "secret.h"

#include <string.h>

/* `vinegar` and `oil[0]` are the variables beyond the equations, and the equations. */
#define SCHEME(text, kind, small, digest, variables, equations, more)                              \
    {.name = {text},                                                                               \
     .family = &(kind),                                                                            \
     .status = RAINBOW_STATUS_RESEARCH,                                                            \
     .field = &(small),                                                                            \
     .hash = (digest),                                                                             \
     .vinegar = (variables) - (equations),                                                         \
     .oil = {equations},                                                                           \
     .big_field = (more)}

static const rainbow_scheme schemes[] = {
    SCHEME("tts-256-20-28", mpkc_tts, mpkc_tower_gf256, MPKC_SHAKE256, 28, 20, NULL),
    SCHEME("pflash-16-62-40", mpkc_pflash, mpkc_tower_gf16, MPKC_SHAKE256, 62, 40, &mpkc_gf16_62),
    SCHEME("pflash-16-96-64", mpkc_pflash, mpkc_tower_gf16, MPKC_SHAKE256, 96, 64, &mpkc_gf16_96),
    SCHEME("pflash-16-192-128", mpkc_pflash, mpkc_tower_gf16, MPKC_SHAKE256, 192, 128,
           &mpkc_gf16_192),
    SCHEME("gui-2-240", mpkc_gui, mpkc_gf2, MPKC_SHA256, 256, 224, &mpkc_gf2_240),
    SCHEME("gui-4-120", mpkc_gui, mpkc_gf4, MPKC_SHA256, 128, 112, &mpkc_gf4_120),
};

const rainbow_scheme *mpkc_research_scheme_at(size_t index) {
    return index < sizeof schemes / sizeof *schemes ? &schemes[index] : NULL;
}

void mpkc_measure_research(rainbow_scheme *scheme, size_t public_key, size_t secret_key,
                           size_t signature) {
    const mpkc_format key = {.field = scheme->field, .version = MPKC_RESEARCH_VERSION};
    scheme->seed_bytes = MPKC_SEED_BYTES;
    scheme->public_key = key;
    scheme->secret_key = key;
    scheme->signature.field = scheme->field;
    mpkc_set_format(&scheme->public_key, 0, public_key, 1);
    mpkc_set_format(&scheme->secret_key, MPKC_SEED_BYTES, secret_key - MPKC_SEED_BYTES, 1);
    mpkc_set_format(&scheme->signature, 0, signature, 0);
}

void mpkc_start_research_keys(const rainbow_scheme *scheme, uint8_t *public_key,
                              uint8_t *secret_key, const uint8_t *seed) {
    memcpy(secret_key, seed, MPKC_SEED_BYTES);
    public_key[scheme->public_key.bytes - 1] = MPKC_RESEARCH_VERSION;
    secret_key[scheme->secret_key.bytes - 1] = MPKC_RESEARCH_VERSION;
}

bool mpkc_draw(uint8_t *out, size_t len, const uint8_t *seed, mpkc_purpose purpose,
               unsigned attempt, const uint8_t *target, size_t target_len) {
    const uint8_t label[] = {(uint8_t)purpose, (uint8_t)attempt, (uint8_t)(attempt >> 8)};
    mpkc_hash hash;
    mpkc_hash_open(&hash, MPKC_SHAKE256);
    mpkc_hash_update(&hash, seed, MPKC_SEED_BYTES);
    mpkc_hash_update(&hash, label, sizeof label);
    mpkc_hash_update(&hash, target, target_len);
    mpkc_hash_finish(&hash, out, len);
    return mpkc_hash_close(&hash);
}

int mpkc_draw_invertible(const mpkc_secret_map *map, const uint8_t *seed) {
    enum { ATTEMPTS = 512 }; /* even over GF(2), all of them fail less than once in 2^250 */
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (!map->draw(map->drawn, map->drawn_len, seed, map->purpose, attempt, NULL, 0)) {
            return RAINBOW_ERROR_OPENSSL;
        }
        int singular = map->invert(map);
        /* Public: it shows only that this draw was singular, and the draw is discarded. */
        MPKC_DECLASSIFY(&singular, sizeof singular);
        if (!singular) {
            return RAINBOW_OK;
        }
    }
    return RAINBOW_ERROR_RANDOM;
}

/* The index of the coefficient of x_i * x_j, for i <= j. */
static size_t entry_index(const mpkc_composition *map, size_t i, size_t j) {
    return i * map->variables - i * (i + 1) / 2 + j;
}

void mpkc_interpolate(uint8_t *system, const mpkc_composition *map) {
    const size_t bytes = mpkc_bytes(map->field, map->equations);
    for (size_t i = 0; i < map->variables; i++) {
        uint8_t *square = system + entry_index(map, i, i) * bytes;
        map->finish(map->secrets, square, map->images + i * map->image_stride, i == map->constant);
    }
    for (size_t i = 0; i < map->variables; i++) {
        for (size_t j = i + 1; j < map->variables; j++) {
            uint8_t image[MPKC_RESEARCH_BYTES];
            uint8_t *entry = system + entry_index(map, i, j) * bytes;
            memcpy(image, map->images + i * map->image_stride, map->image_bytes);
            mpkc_add_bytes(image, map->images + j * map->image_stride, map->image_bytes);
            map->finish(map->secrets, entry, image, i == map->constant || j == map->constant);
            mpkc_add_bytes(entry, system + entry_index(map, i, i) * bytes, bytes);
            mpkc_add_bytes(entry, system + entry_index(map, j, j) * bytes, bytes);
        }
    }
}
