/* record BACKEND SCHEME COUNT [SCHEME COUNT]...
 *
 * Prints known-answer records through NIST's interface, each followed by an empty line. Unlike
 * `rainbow kat`, this links statically for any CPU, and skips the records before COUNT. */
#include <gfgen/rainbow_nist.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(int error) {
    if (error != RAINBOW_OK) {
        fprintf(stderr, "%s\n", rainbow_strerror(error));
        exit(1);
    }
}

static void print_hex(const char *name, const uint8_t *bytes, size_t len) {
    char *text = malloc(2 * len);
    for (size_t i = 0; i < len; i++) {
        text[2 * i] = "0123456789ABCDEF"[bytes[i] >> 4];
        text[2 * i + 1] = "0123456789ABCDEF"[bytes[i] & 15];
    }
    printf("%s = ", name);
    fwrite(text, 2, len, stdout);
    printf("\n");
    free(text);
}

static void print_record(const char *name, size_t count) {
    rainbow_scheme *scheme = NULL;
    check(rainbow_scheme_new(&scheme, name));
    uint8_t *pk = malloc(rainbow_public_key_bytes(scheme));
    uint8_t *sk = malloc(rainbow_secret_key_bytes(scheme));
    unsigned long long mlen = 33 * (count + 1);
    unsigned long long smlen = 0;
    uint8_t *m = malloc(mlen);
    uint8_t *sm = malloc(mlen + rainbow_signature_bytes(scheme));

    uint8_t seed[48];
    for (size_t i = 0; i < sizeof seed; i++) {
        seed[i] = (uint8_t)i;
    }
    rainbow_nist_drbg generator;
    check(rainbow_nist_drbg_start(&generator, seed));
    for (size_t i = 0; i <= count; i++) {
        check(rainbow_nist_drbg_fill(&generator, seed, sizeof seed));
        check(rainbow_nist_drbg_fill(&generator, m, 33 * (i + 1)));
    }
    check(rainbow_nist_drbg_start(&generator, seed));
    const rainbow_random random = {rainbow_nist_drbg_fill, &generator};
    check(rainbow_nist_keypair(name, pk, sk, &random));
    check(rainbow_nist_sign(name, sm, &smlen, m, mlen, sk, &random));
    memset(m, 0, mlen);
    check(rainbow_nist_open(name, m, &mlen, sm, smlen, pk));

    printf("count = %zu\n", count);
    print_hex("seed", seed, sizeof seed);
    printf("mlen = %llu\n", mlen);
    print_hex("msg", m, mlen);
    print_hex("pk", pk, rainbow_public_key_bytes(scheme));
    print_hex("sk", sk, rainbow_secret_key_bytes(scheme));
    printf("smlen = %llu\n", smlen);
    print_hex("sm", sm, smlen);
    printf("\n");
    free(pk);
    free(sk);
    free(m);
    free(sm);
    rainbow_scheme_free(scheme);
}

int main(int argc, char **argv) {
    check(rainbow_set_backend(argv[1]));
    for (int i = 2; i + 1 < argc; i += 2) {
        print_record(argv[i], strtoul(argv[i + 1], NULL, 10));
    }
    return 0;
}
