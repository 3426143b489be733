/* The table of schemes, and how names are read. */
#include "scheme.h"

#include "rainbow31.h"
#include "research.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Every set comes in three variants: with no short key, a short public key, and both short. */
enum { CLASSIC, SHORT_PUBLIC_KEY, SHORT_KEYS, VARIANTS };

typedef struct parameter_set {
    const char *names[VARIANTS];
    const mpkc_family *family;
    const mpkc_field *field;
    size_t vinegar, oil1, oil2;
    mpkc_hash_kind hash;
    rainbow_status status;
} parameter_set;

#define UOV(set, field, n, m, status)                                                              \
    {{set "-classic", set "-pkc", set "-pkc+skc"},                                                 \
     &mpkc_uov,                                                                                    \
     &(field),                                                                                     \
     (n) - (m),                                                                                    \
     m,                                                                                            \
     0,                                                                                            \
     MPKC_SHAKE256,                                                                                \
     status}
#define RAINBOW(set, middle, field, v, o1, o2, hash)                                               \
    {{set "-classic", set "-" middle, set "-compressed"},                                          \
     &mpkc_rainbow,                                                                                \
     &(field),                                                                                     \
     v,                                                                                            \
     o1,                                                                                           \
     o2,                                                                                           \
     hash,                                                                                         \
     RAINBOW_STATUS_BROKEN}

static const parameter_set sets[] = {
    UOV("uov-r3-Is", mpkc_uov_gf16, 160, 64, RAINBOW_STATUS_CANDIDATE),
    UOV("uov-r3-Ip", mpkc_aes_gf256, 119, 45, RAINBOW_STATUS_CANDIDATE),
    UOV("uov-r3-III", mpkc_aes_gf256, 193, 72, RAINBOW_STATUS_CANDIDATE),
    UOV("uov-r3-V", mpkc_aes_gf256, 259, 96, RAINBOW_STATUS_CANDIDATE),
    UOV("uov-r2-Ip", mpkc_aes_gf256, 112, 44, RAINBOW_STATUS_SUPERSEDED),
    UOV("uov-r2-III", mpkc_aes_gf256, 184, 72, RAINBOW_STATUS_SUPERSEDED),
    UOV("uov-r2-V", mpkc_aes_gf256, 244, 96, RAINBOW_STATUS_SUPERSEDED),
    RAINBOW("rainbow-r3-I", "circumzenithal", mpkc_tower_gf16, 36, 32, 32, MPKC_SHA256),
    RAINBOW("rainbow-r3-III", "circumzenithal", mpkc_tower_gf256, 68, 32, 48, MPKC_SHA384),
    RAINBOW("rainbow-r3-V", "circumzenithal", mpkc_tower_gf256, 96, 36, 64, MPKC_SHA512),
    RAINBOW("rainbow-r2-Ia", "cyclic", mpkc_tower_gf16, 32, 32, 32, MPKC_SHA256),
    RAINBOW("rainbow-r2-IIIc", "cyclic", mpkc_tower_gf256, 68, 36, 36, MPKC_SHA384),
    RAINBOW("rainbow-r2-Vc", "cyclic", mpkc_tower_gf256, 92, 48, 48, MPKC_SHA512),
};

static const struct {
    const char *suffix;
    unsigned variant;
} custom_variants[] = {
    {"-classic", CLASSIC},
    {"-circumzenithal", SHORT_PUBLIC_KEY},
    {"-cyclic", SHORT_PUBLIC_KEY},
    {"-compressed", SHORT_KEYS},
    {"", CLASSIC},
};

/* The flavours of Drucker and Gueron, "Speed up over the Rainbow", section 3. */
static const struct {
    const char *suffix;
    const mpkc_field *secret, *public;
} flavours[] = {
    {"-aes", &mpkc_aes_gf256, &mpkc_aes_gf256},
    {"-hybrid1", &mpkc_aes_gf256, &mpkc_tower_gf256},
    {"-hybrid2", &mpkc_tower_gf256, &mpkc_aes_gf256},
};

/* Unlike tolower, this does not depend on the locale. */
static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Moves past `word` if the text starts with it. */
static bool skip(const char **text, const char *word) {
    size_t i = 0;
    for (; word[i] != '\0'; i++) {
        if ((*text)[i] != word[i] && lower((*text)[i]) != lower(word[i])) {
            return false;
        }
    }
    *text += i;
    return true;
}

/* Moves past a dash and a number. A number that is far too large is read as a large one. */
static bool read_number(const char **text, size_t *number) {
    enum { LARGE = 100000 };
    if (!skip(text, "-")) {
        return false;
    }
    const char *first = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text) {
        *number = *number < LARGE ? *number * 10 + (size_t)(**text - '0') : LARGE;
    }
    return *text != first;
}

static void append(rainbow_scheme *scheme, const char *text) {
    strncat(scheme->name, text, sizeof scheme->name - strlen(scheme->name) - 1);
}

static void start_scheme(rainbow_scheme *scheme, const parameter_set *set, unsigned variant) {
    memset(scheme, 0, sizeof *scheme);
    scheme->family = set->family;
    scheme->status = set->status;
    scheme->field = set->field;
    scheme->hash = set->hash;
    scheme->vinegar = set->vinegar;
    scheme->oil[0] = set->oil1;
    scheme->oil[1] = set->oil2;
    scheme->short_public_key = variant != CLASSIC;
    scheme->short_secret_key = variant == SHORT_KEYS;
    scheme->public_key.field = set->field;
    scheme->secret_key.field = set->field;
    scheme->signature.field = set->field;
}

static bool read_submitted_set(rainbow_scheme *scheme, const char **text) {
    for (size_t i = 0; i < COUNT(sets); i++) {
        /* From the last, because "-pkc" is the start of "-pkc+skc". */
        for (unsigned variant = VARIANTS; variant-- > 0;) {
            if (skip(text, sets[i].names[variant])) {
                start_scheme(scheme, &sets[i], variant);
                append(scheme, sets[i].names[variant]);
                return true;
            }
        }
    }
    return false;
}

static bool read_research_scheme(rainbow_scheme *scheme, const char **text) {
    for (size_t i = 0; mpkc_research_scheme_at(i) != NULL; i++) {
        if (skip(text, mpkc_research_scheme_at(i)->name)) {
            *scheme = *mpkc_research_scheme_at(i);
            return true;
        }
    }
    return false;
}

/* A rule that gives every submitted set its own hash. */
static mpkc_hash_kind custom_hash(size_t target_bits) {
    if (target_bits <= 256) {
        return MPKC_SHA256;
    }
    return target_bits <= 640 ? MPKC_SHA384 : MPKC_SHA512;
}

static bool is_dimension(size_t n) {
    return n >= 1 && n <= RAINBOW_MAX_DIMENSION;
}

static int read_custom_set(rainbow_scheme *scheme, const char **text) {
    parameter_set set = {.family = &mpkc_rainbow, .status = RAINBOW_STATUS_BROKEN};
    size_t order = 0;
    if (!skip(text, "rainbow") || !read_number(text, &order) || !read_number(text, &set.vinegar) ||
        !read_number(text, &set.oil1) || !read_number(text, &set.oil2)) {
        return RAINBOW_ERROR_UNKNOWN_SCHEME;
    }
    if ((order != 16 && order != 31 && order != 256) || !is_dimension(set.vinegar) ||
        !is_dimension(set.oil1) || !is_dimension(set.oil2)) {
        return RAINBOW_ERROR_PARAMETERS;
    }
    if (order == 31) {
        mpkc_rainbow31_start(scheme, set.vinegar, set.oil1, set.oil2);
        return RAINBOW_OK;
    }
    if (order == 256) {
        set.field = &mpkc_tower_gf256;
    } else {
        const bool all_even = (set.vinegar | set.oil1 | set.oil2) % 2 == 0;
        set.field = all_even ? &mpkc_tower_gf16 : &mpkc_tower_gf16_unpacked;
    }
    set.hash = custom_hash((set.oil1 + set.oil2) * set.field->bits);

    size_t i = 0;
    while (!skip(text, custom_variants[i].suffix)) {
        i++;
    }
    start_scheme(scheme, &set, custom_variants[i].variant);
    snprintf(scheme->name, sizeof scheme->name, "rainbow-%zu-%zu-%zu-%zu%s", order, set.vinegar,
             set.oil1, set.oil2, custom_variants[i].suffix);
    return RAINBOW_OK;
}

static void read_flavour(rainbow_scheme *scheme, const char **text) {
    for (size_t i = 0; i < COUNT(flavours); i++) {
        if (skip(text, flavours[i].suffix)) {
            scheme->secret_key.field = flavours[i].secret;
            scheme->public_key.field = flavours[i].public;
            scheme->signature.field = flavours[i].public;
            append(scheme, flavours[i].suffix);
            return;
        }
    }
}

int mpkc_find_scheme(rainbow_scheme *scheme, const char *name) {
    if (name == NULL) {
        return RAINBOW_ERROR_NULL;
    }
    if (!read_submitted_set(scheme, &name) && !read_research_scheme(scheme, &name)) {
        const int error = read_custom_set(scheme, &name);
        if (error) {
            return error;
        }
    }
    if (scheme->family == &mpkc_rainbow && scheme->field == &mpkc_tower_gf256) {
        read_flavour(scheme, &name);
    }
    if (*name != '\0') {
        return RAINBOW_ERROR_UNKNOWN_SCHEME;
    }
    scheme->family->measure(scheme);
    return RAINBOW_OK;
}

rainbow_scheme mpkc_full_scheme(const rainbow_scheme *scheme) {
    rainbow_scheme full = *scheme;
    full.short_public_key = false;
    full.short_secret_key = false;
    full.family->measure(&full);
    return full;
}

const char *rainbow_scheme_name_at(size_t index) {
    if (index / VARIANTS < COUNT(sets)) {
        return sets[index / VARIANTS].names[index % VARIANTS];
    }
    if (index == VARIANTS * COUNT(sets)) {
        return "rainbow-31-28-28-28";
    }
    const rainbow_scheme *research = mpkc_research_scheme_at(index - VARIANTS * COUNT(sets) - 1);
    return research != NULL ? research->name : NULL;
}

int rainbow_scheme_new(rainbow_scheme **scheme, const char *name) {
    if (scheme == NULL) {
        return RAINBOW_ERROR_NULL;
    }
    *scheme = NULL;
    rainbow_scheme found;
    const int error = mpkc_find_scheme(&found, name);
    if (error) {
        return error;
    }
    *scheme = malloc(sizeof found);
    if (*scheme == NULL) {
        return RAINBOW_ERROR_MEMORY;
    }
    **scheme = found;
    return RAINBOW_OK;
}

void rainbow_scheme_free(rainbow_scheme *scheme) {
    free(scheme);
}

const char *rainbow_scheme_name(const rainbow_scheme *scheme) {
    return scheme->name;
}

rainbow_status rainbow_scheme_status(const rainbow_scheme *scheme) {
    return scheme->status;
}

size_t rainbow_public_key_bytes(const rainbow_scheme *scheme) {
    return scheme->public_key.bytes;
}

size_t rainbow_secret_key_bytes(const rainbow_scheme *scheme) {
    return scheme->secret_key.bytes;
}

size_t rainbow_signature_bytes(const rainbow_scheme *scheme) {
    return scheme->signature.bytes;
}

size_t rainbow_seed_bytes(const rainbow_scheme *scheme) {
    return scheme->seed_bytes;
}
