/* RAIDq: first calls, then a shared code and decoder while the back end changes. */
#include "together.h"

#include <gfgen/raidq.h>

#include <string.h>

enum { K = 6, M = 4, LENGTH = 600, LOST = 3, ROUNDS = 8 };

static const unsigned lost[LOST] = {0, 3, K + 1};
static raidq_code *shared_code;
static raidq_decoder *shared_decoder;

static void make_code(raidq_code **code, raidq_decoder **decoder, unsigned cauchy) {
    CHECK((cauchy ? raidq_new_cauchy(code, K, M) : raidq_new(code, K, M, NULL)) == RAIDQ_OK);
    CHECK(raidq_decoder_new(decoder, *code, lost, LOST) == RAIDQ_OK);
}

static void protect_and_restore(const raidq_code *code, const raidq_decoder *decoder) {
    uint8_t stripe[K + M][LENGTH];
    uint8_t sound[K + M][LENGTH];
    uint8_t *blocks[K + M];
    for (unsigned j = 0; j < K + M; j++) {
        blocks[j] = stripe[j];
        for (unsigned i = 0; i < LENGTH; i++) {
            stripe[j][i] = (uint8_t)(i * (2 * j + 1) + j);
        }
    }
    CHECK(raidq_encode(code, (const uint8_t *const *)blocks, blocks + K, LENGTH) == RAIDQ_OK);
    memcpy(sound, stripe, sizeof stripe);

    for (unsigned i = 0; i < LOST; i++) {
        memset(stripe[lost[i]], 0, LENGTH);
    }
    CHECK(raidq_decoder_run(decoder, blocks, LENGTH) == RAIDQ_OK);
    CHECK(memcmp(stripe, sound, sizeof stripe) == 0);

    unsigned corrupt[M / 2];
    unsigned count = 0;
    stripe[2][77] ^= 1;
    CHECK(raidq_correct(code, blocks, NULL, 0, LENGTH, corrupt, &count) == RAIDQ_OK);
    CHECK(count == 1 && memcmp(stripe, sound, sizeof stripe) == 0);
}

static void first_calls(unsigned number) {
    raidq_code *code = NULL;
    raidq_decoder *decoder = NULL;
    make_code(&code, &decoder, number % 2);
    protect_and_restore(code, decoder);
    raidq_decoder_free(decoder);
    raidq_free(code);
}

static void share(unsigned number) {
    static const char *const backends[] = {"portable", "ssse3", "neon"};
    for (unsigned round = 0; round < ROUNDS; round++) {
        (void)raidq_set_backend(backends[(number + round) % 3]);
        protect_and_restore(shared_code, shared_decoder);
    }
}

int main(void) {
    together(first_calls);
    for (unsigned cauchy = 0; cauchy < 2; cauchy++) {
        make_code(&shared_code, &shared_decoder, cauchy);
        together(share);
        raidq_decoder_free(shared_decoder);
        raidq_free(shared_code);
    }
    return 0;
}
