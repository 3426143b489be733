/* The scheme that the argument names: first calls, then shared prepared keys and a shared message
 * while the back end changes. */
#include "together.h"

#include <gfgen/rainbow.h>

static const uint8_t text[] = "signed by several at once";
static const char *name;

typedef struct party {
    rainbow_scheme *scheme;
    rainbow_signer *signer;
    rainbow_verifier *verifier;
    rainbow_message *message;
} party;

static party parties[THREADS];

static void sign_and_verify(const party *who) {
    uint8_t signature[512];
    const size_t length = rainbow_signature_bytes(who->scheme);
    CHECK(length <= sizeof signature);
    CHECK(rainbow_message_sign(who->message, who->signer, signature, length, NULL) == RAINBOW_OK);
    CHECK(rainbow_verifier_verify(who->verifier, signature, length, text, sizeof text) == 0);
    signature[0] ^= 1;
    CHECK(rainbow_message_verify(who->message, who->verifier, signature, length) ==
          RAINBOW_ERROR_INVALID_SIGNATURE);
}

static void first_calls(unsigned number) {
    party *who = &parties[number];
    CHECK(rainbow_scheme_new(&who->scheme, name) == RAINBOW_OK);
    const size_t pk_len = rainbow_public_key_bytes(who->scheme);
    const size_t sk_len = rainbow_secret_key_bytes(who->scheme);
    uint8_t *pk = malloc(pk_len);
    uint8_t *sk = malloc(sk_len);
    CHECK(rainbow_keygen(who->scheme, pk, pk_len, sk, sk_len, NULL) == RAINBOW_OK);
    CHECK(rainbow_signer_new(&who->signer, who->scheme, sk, sk_len) == RAINBOW_OK);
    CHECK(rainbow_verifier_new(&who->verifier, who->scheme, pk, pk_len) == RAINBOW_OK);
    CHECK(rainbow_message_new(&who->message, who->scheme) == RAINBOW_OK);
    CHECK(rainbow_message_update(who->message, text, sizeof text) == RAINBOW_OK);
    free(pk);
    free(sk);
    sign_and_verify(who);
}

static void share(unsigned number) {
    static const char *const backends[] = {"portable", "ssse3", "neon"};
    for (unsigned round = 0; round < 2; round++) {
        (void)rainbow_set_backend(backends[(number + round) % 3]);
        sign_and_verify(&parties[0]);
    }
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    name = argv[1];
    together(first_calls);
    together(share);
    for (party *who = parties; who < parties + THREADS; who++) {
        rainbow_message_free(who->message);
        rainbow_verifier_free(who->verifier);
        rainbow_signer_free(who->signer);
        rainbow_scheme_free(who->scheme);
    }
    return 0;
}
