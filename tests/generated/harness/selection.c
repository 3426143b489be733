/* Prints the back end that was chosen, then tries to set each argument, or else each built-in
 * back end, and prints the outcome and the back end in use after it. */
#include "adapter.h"

#include <stdio.h>

static void try_backend(const char *name) {
    const int refused = field_under_test.set_backend(name);
    printf("%s:%s:%s\n", name, refused ? "refused" : "set", field_under_test.backend());
}

int main(int argc, char **argv) {
    puts(field_under_test.backend());
    for (int i = 1; i < argc; i++) {
        try_backend(argv[i]);
    }
    for (size_t i = 0; argc == 1 && field_under_test.backend_name(i); i++) {
        try_backend(field_under_test.backend_name(i));
    }
    return 0;
}
