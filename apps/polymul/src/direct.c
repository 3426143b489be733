/* The longer operand is cut into pieces as long as the shorter one. The last piece may fall short,
 * and then cuts the other operand in its turn, as in Euclid's algorithm. */
#include "direct.h"

#include "words.h"

size_t polymul_direct_scratch(size_t na, size_t nb) {
    const size_t longer = larger(na, nb);
    const size_t piece = smaller(na, nb);
    if (suits_schoolbook(longer, piece)) {
        return 0;
    }
    const size_t square = polymul_gf64_bitpoly_karatsuba_scratch(piece);
    if (longer == piece) {
        return square;
    }
    return whole_lines(piece) + larger(square, polymul_direct_scratch(piece, longer % piece));
}

void polymul_direct(uint64_t *c, const uint64_t *a, size_t na, const uint64_t *b, size_t nb,
                    uint64_t *scratch) {
    if (na < nb) {
        polymul_direct(c, b, nb, a, na, scratch);
        return;
    }
    if (suits_schoolbook(na, nb)) {
        polymul_gf64_bitpoly_schoolbook(c, a, na, b, nb);
        return;
    }
    polymul_gf64_bitpoly_karatsuba(c, a, b, nb, scratch);
    for (size_t done = nb; done < na; done += nb) {
        /* Each piece's product overwrites the top of the one before. */
        uint64_t *top = scratch;
        copy_words(top, c + done, nb);
        polymul_direct(c + done, b, nb, a + done, smaller(nb, na - done), top + whole_lines(nb));
        add_words(c + done, top, nb);
    }
}
