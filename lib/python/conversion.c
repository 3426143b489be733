/* An isomorphism or an embedding, which the library has under the name `target`.
 * lint-field: ../../tests/arrays/fields/lint.yaml */
#include "binding.h"

/* (out, a) */
static size_t run_convert(const arguments *given) {
    gf_vec_to_target(given->array[0], given->array[1], elements_in(given, 1));
    return 0;
}

DEFINE_OPERATIONS(OPERATION(convert, 1, 1, 0))
