/* The Frobenius methods work in the novel basis, where a product is known by its residues: one
 * modulo the main part's points, and one for each further shell. The output array holds the
 * operand until the main part, which goes last, replaces it with its residue. */
#include "transform.h"

#include "kronecker.h"
#include "polymul_gf128.h"
#include "polymul_gf32.h"
#include "words.h"

/* Between two powers of two, sizes step by an eighth of the lower one. */
#define STEPS 8

static size_t least_main(polymul_method method) {
    switch (method) {
    case POLYMUL_FROBENIUS64:
        return polymul_gf64_SECTION_MIN_WORDS;
    case POLYMUL_FROBENIUS128:
        return polymul_gf128_SECTION_MIN_WORDS;
    case POLYMUL_SHELLS:
        return polymul_gf32_SHELL_MIN_WORDS;
    default:
        return LINE_WORDS;
    }
}

static int takes_shells(polymul_method method, size_t main, size_t shells) {
    if (method == POLYMUL_SHELLS) {
        return shells < main;
    }
    return method == POLYMUL_FROBENIUS64 &&
           shells <= main / STEPS * polymul_gf64_SECTION_MAX_EIGHTHS &&
           shells < 2 * polymul_gf32_SHELL_MAX_WORDS;
}

transform_shape polymul_shape(polymul_method method, size_t words) {
    const size_t main = floor_power(larger(words, least_main(method)));
    const size_t shells = round_up(excess(words, main), main / STEPS);
    const transform_shape stepped = {method, main, shells};
    const transform_shape doubled = {method, 2 * main, 0};
    return shells == 0 || takes_shells(method, main, shells) ? stepped : doubled;
}

size_t polymul_values_words(transform_shape shape) {
    return shape.method == POLYMUL_KRONECKER ? 2 * shape.main : capacity_of(shape);
}

/* The further shells' residues, then room for one part at a time. */
size_t polymul_work_words(transform_shape shape) {
    if (shape.method == POLYMUL_KRONECKER) {
        return 2 * shape.main;
    }
    return shape.shells + larger(shape.main, polymul_shells_work(shape.shells));
}

static gfgen_spectrum evaluate_main(transform_shape shape, uint64_t *values, const uint64_t *novel,
                                    size_t words) {
    switch (shape.method) {
    case POLYMUL_FROBENIUS64:
        return polymul_gf64_section_evaluate(values, shape.main, novel, words);
    case POLYMUL_FROBENIUS128:
        return polymul_gf128_section_evaluate(values, shape.main, novel, words);
    default:
        return polymul_gf32_shell_evaluate(values, shape.main, novel, words);
    }
}

void polymul_transform(transformed *result, transform_shape shape, uint64_t *values,
                       const uint64_t *b, size_t nb, uint64_t *work) {
    result->shape = shape;
    result->words = nb;
    if (shape.method == POLYMUL_KRONECKER) {
        result->main = polymul_kronecker_evaluate(values, shape.main, b, nb);
        return;
    }
    uint64_t *novel = work;
    polymul_gf64_bitpoly_to_novel(novel, b, nb);
    result->main = evaluate_main(shape, values, novel, nb);
    polymul_shells_evaluate(&result->shells, shape.shells, values + shape.main, novel, nb);
}

/* Replaces the na novel coefficients in c with the product's. */
static void multiply_novel(uint64_t *c, size_t na, const transformed *b, uint64_t *scratch) {
    const transform_shape shape = b->shape;
    const size_t words = na + b->words;
    const size_t main_words = smaller(words, shape.main);
    uint64_t *residues = scratch;
    uint64_t *work = scratch + shape.shells;
    /* A product that the main part determines needs no other. */
    const int with_shells = words > shape.main;
    if (with_shells) {
        polymul_shells_multiply(residues, c, na, &b->shells, work);
    }
    if (shape.method == POLYMUL_SHELLS) {
        polymul_gf32_shell_multiply(c, main_words, c, na, &b->main, work);
        if (with_shells) {
            polymul_shells_join(c, words, shape.main, residues, shape.shells);
        }
    } else if (shape.method == POLYMUL_FROBENIUS64) {
        polymul_gf64_section_multiply(c, main_words, c, na, &b->main, work);
        if (with_shells) {
            polymul_gf64_section_extend(c, words, shape.main, residues, shape.shells);
        }
    } else {
        polymul_gf128_section_multiply(c, main_words, c, na, &b->main, work);
    }
}

static void multiply_piece(uint64_t *c, const uint64_t *a, size_t na, const transformed *b,
                           uint64_t *work) {
    if (b->shape.method == POLYMUL_KRONECKER) {
        polymul_kronecker_multiply(c, na + b->words, a, na, &b->main, work);
        return;
    }
    polymul_gf64_bitpoly_to_novel(c, a, na);
    multiply_novel(c, na, b, work);
    polymul_gf64_bitpoly_from_novel(c, c, na + b->words);
}

size_t polymul_by_transformed_scratch(transform_shape shape, size_t na, size_t nb) {
    return polymul_work_words(shape) + (na > piece_words(shape, nb) ? nb : 0);
}

void polymul_by_transformed(uint64_t *c, const uint64_t *a, size_t na, const transformed *b,
                            uint64_t *scratch) {
    const size_t piece = piece_words(b->shape, b->words);
    uint64_t *top = scratch + polymul_work_words(b->shape);
    multiply_piece(c, a, smaller(na, piece), b, scratch);
    for (size_t done = piece; done < na; done += piece) {
        /* Each piece's product overwrites the top of the one before. */
        copy_words(top, c + done, b->words);
        multiply_piece(c + done, a + done, smaller(na - done, piece), b, scratch);
        add_words(c + done, top, b->words);
    }
}
