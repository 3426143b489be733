/* constant_time BACKEND SCHEME...
 *
 * Makes keys and signs with the secrets poisoned, for valgrind or MemorySanitizer to report any
 * branch or address that depends on them. Linked with --wrap=malloc and --wrap=free, it also
 * reports a secret that is freed without being wiped. */
#include <gfgen/rainbow.h>

#include <malloc.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef MEMORY_SANITIZER
#include <sanitizer/msan_interface.h>

#define POISON __msan_poison
#define UNPOISON __msan_unpoison
#define REPORT_POISON __msan_check_mem_is_initialized

static bool is_poisoned(const uint8_t *byte) {
    return __msan_test_shadow(byte, 1) == 0;
}
#else
#include <valgrind/memcheck.h>

#define POISON(bytes, len) (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, len)
#define UNPOISON(bytes, len) (void)VALGRIND_MAKE_MEM_DEFINED(bytes, len)
#define REPORT_POISON(bytes, len) (void)VALGRIND_CHECK_MEM_IS_DEFINED(bytes, len)

static bool is_poisoned(const uint8_t *byte) {
    uint8_t shadow = 0;
    return VALGRIND_GET_VBITS(byte, &shadow, 1) == 1 && shadow != 0;
}
#endif

void mpkc_declassify(void *bytes, size_t len) {
    UNPOISON(bytes, len);
}

void *__real_malloc(size_t len);
void __real_free(void *memory);

/* To the checkers, fresh memory and secrets look alike. */
void *__wrap_malloc(size_t len) {
    void *memory = __real_malloc(len);
    UNPOISON(memory, malloc_usable_size(memory));
    return memory;
}

void __wrap_free(void *memory) {
    REPORT_POISON(memory, malloc_usable_size(memory));
    __real_free(memory);
}

static void require(bool condition, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "the check itself failed: %s\n", complaint);
        exit(2);
    }
}

static void check(int error) {
    require(error == RAINBOW_OK, rainbow_strerror(error));
}

/* An output must come out poisoned: otherwise the checker lost track of the secret on the way. */
static void publish(uint8_t *bytes, size_t len, size_t witness) {
    require(is_poisoned(bytes + witness), "an output does not depend on the secret");
    UNPOISON(bytes, len);
}

static int poisoned_bytes(void *counter, uint8_t *out, size_t len) {
    memset(out, ++*(int *)counter, len);
    POISON(out, len);
    return 0;
}

static void check_scheme(const char *name) {
    static const uint8_t message[] = "public";
    int counter = 0;
    const rainbow_random random = {poisoned_bytes, &counter};
    rainbow_scheme *scheme = NULL;
    check(rainbow_scheme_new(&scheme, name));
    const size_t pk_len = rainbow_public_key_bytes(scheme);
    const size_t sk_len = rainbow_secret_key_bytes(scheme);
    const size_t len = rainbow_signature_bytes(scheme);
    uint8_t *pk = malloc(pk_len);
    uint8_t *sk = malloc(sk_len);
    uint8_t *signature = malloc(len);

    check(rainbow_keygen(scheme, pk, pk_len, sk, sk_len, &random));
    publish(pk, pk_len, pk_len - 2); /* the last byte may be a version */
    POISON(sk, sk_len);              /* even the part of a UOV key that is public */
    check(rainbow_convert(scheme, scheme, RAINBOW_SECRET_KEY, sk, sk, sk_len));

    check(rainbow_sign(scheme, signature, len, message, sizeof message, sk, sk_len, &random));
    publish(signature, len, len - 17); /* the last unknown, before the salt */
    check(rainbow_verify(scheme, signature, len, message, sizeof message, pk, pk_len));

    rainbow_signer *signer = NULL;
    check(rainbow_signer_new(&signer, scheme, sk, sk_len));
    check(rainbow_signer_sign(signer, signature, len, message, sizeof message, &random));
    publish(signature, len, 0);
    check(rainbow_verify(scheme, signature, len, message, sizeof message, pk, pk_len));
    rainbow_signer_free(signer);

    rainbow_wipe(sk, sk_len);
    free(sk);
    free(pk);
    free(signature);
    rainbow_scheme_free(scheme);
}

int main(int argc, char **argv) {
    check(rainbow_set_backend(argv[1]));
    for (int i = 2; i < argc; i++) {
        check_scheme(argv[i]);
        printf("%s %s\n", rainbow_backend(), argv[i]);
    }
    return 0;
}
