/* Elements, under names that are the same in every field's library. */

typedef rainbow_gf768_t element;

#define BITS 768
#define WORDS 12

static inline void words_of(uint64_t words[WORDS], element a) {
    memcpy(words, a.w, sizeof a.w);
}

static inline element element_of(const uint64_t words[WORDS]) {
    element a;
    memcpy(a.w, words, sizeof a.w);
    return a;
}
