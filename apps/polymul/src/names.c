/* The names of errors, methods and the back end. */
#include "polymul_gf64.h"

#include <gfgen/polymul.h>

#include <string.h>

static const char *const method_names[] = {
    [POLYMUL_AUTO] = "auto",
    [POLYMUL_SCHOOLBOOK] = "schoolbook",
    [POLYMUL_KARATSUBA] = "karatsuba",
    [POLYMUL_FROBENIUS64] = "frobenius64",
    [POLYMUL_FROBENIUS128] = "frobenius128",
    [POLYMUL_KRONECKER] = "kronecker",
    [POLYMUL_SHELLS] = "shells",
};

#define METHOD_COUNT (sizeof method_names / sizeof *method_names)

const char *polymul_method_name(polymul_method method) {
    return (size_t)method < METHOD_COUNT ? method_names[method] : NULL;
}

int polymul_method_from_name(polymul_method *method, const char *name) {
    if (method == NULL || name == NULL) {
        return POLYMUL_ERROR_NULL;
    }
    for (size_t i = 0; i < METHOD_COUNT; i++) {
        if (strcmp(name, method_names[i]) == 0) {
            *method = (polymul_method)i;
            return POLYMUL_OK;
        }
    }
    return POLYMUL_ERROR_METHOD;
}

const char *polymul_strerror(int error) {
    switch (error) {
    case POLYMUL_OK:
        return "success";
    case POLYMUL_ERROR_NULL:
        return "a pointer that is needed is NULL";
    case POLYMUL_ERROR_TOO_LONG:
        return "the product is longer than the limit of 2^37 bits (2^31 for the method shells)";
    case POLYMUL_ERROR_OVERLAP:
        return "the output or the scratch overlaps another argument";
    case POLYMUL_ERROR_METHOD:
        return "there is no such method";
    case POLYMUL_ERROR_SCRATCH:
        return "the scratch is too small";
    case POLYMUL_ERROR_MEMORY:
        return "out of memory";
    default:
        return "unknown error";
    }
}

const char *polymul_backend(void) {
    return polymul_gf64_backend();
}
