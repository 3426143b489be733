/* aes_engines [KEY HIGH LOW]...
 *
 * For each key and counter, in hex, and each register width, prints the name of the engine and 80
 * blocks, once it has seen that each shorter stream is a prefix of that and writes nothing more. */
#include <gfgen/aes/ctr.h>

#include <stdio.h>
#include <stdlib.h>

enum { BLOCKS = 80 };

static size_t parse_hex(uint8_t *bytes, const char *text) {
    const size_t len = strlen(text) / 2;
    for (size_t i = 0; i < len; i++) {
        const char digits[] = {text[2 * i], text[2 * i + 1], '\0'};
        bytes[i] = (uint8_t)strtoul(digits, NULL, 16);
    }
    return len;
}

static int print_stream(const gfgen_aes_engine *engine, const char *key_text,
                        gfgen_aes_counter counter) {
    uint8_t bytes[32];
    gfgen_aes_key key;
    engine->expand(&key, bytes, parse_hex(bytes, key_text));
    uint8_t longest[16 * BLOCKS];
    engine->encrypt_counters(longest, BLOCKS, &key, counter);
    for (size_t blocks = 0; blocks < BLOCKS; blocks++) {
        uint8_t stream[16 * BLOCKS] = {0};
        uint8_t expected[16 * BLOCKS] = {0};
        memcpy(expected, longest, 16 * blocks);
        engine->encrypt_counters(stream, blocks, &key, counter);
        if (memcmp(stream, expected, sizeof stream) != 0) {
            return 1;
        }
    }
    printf("%s ", engine->name);
    for (size_t i = 0; i < sizeof longest; i++) {
        printf("%02x", longest[i]);
    }
    printf("\n");
    return 0;
}

int main(int argc, char **argv) {
    static const char *const backends[] = {"avx512", "avx2", "ssse3"};
    for (int i = 1; i + 2 < argc; i += 3) {
        const gfgen_aes_counter counter = {strtoull(argv[i + 1], NULL, 16),
                                           strtoull(argv[i + 2], NULL, 16)};
        for (size_t j = 0; j < 3; j++) {
            const gfgen_aes_engine *engine =
                gfgen_aes_engine_for(backends[j], gfgen_cpu_features());
            if (engine != NULL && print_stream(engine, argv[i], counter) != 0) {
                return 1;
            }
        }
    }
    return 0;
}
