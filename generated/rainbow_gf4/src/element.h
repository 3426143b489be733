/* Elements, under names that are the same in every field's library. */

typedef rainbow_gf4_t element;

#define BITS 2
#define WORDS 1

static inline void words_of(uint64_t words[WORDS], element a) {
    words[0] = a;
}

static inline element element_of(const uint64_t words[WORDS]) {
    return (element)words[0];
}
