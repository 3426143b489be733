#include "plan.h"

#include "direct.h"
#include "words.h"

/* One way to transform b and multiply a by it. */
typedef struct {
    transform_shape shape;
    size_t scratch;
    uint64_t cost;
} candidate;

/* The time of one transform with its basis conversion, in arbitrary units. */
static uint64_t transform_cost(transform_shape shape) {
    const uint64_t fixed_layers = 8;
    /* A further shell costs about half as much again as its share of the main part. */
    return (shape.main + shape.shells * 3 / 2) * (floor_log2(shape.main) + fixed_layers);
}

static candidate assess(transform_shape shape, size_t na, size_t nb, int prepared) {
    const size_t pieces = divide_up(na, piece_words(shape, nb));
    const candidate result = {
        shape,
        polymul_values_words(shape) + polymul_by_transformed_scratch(shape, na, nb),
        (2 * pieces + !prepared) * transform_cost(shape),
    };
    return result;
}

/* The quicker, unless only the other keeps within the budget. */
static candidate better(candidate a, candidate b, size_t budget) {
    if ((a.scratch <= budget) != (b.scratch <= budget)) {
        return a.scratch <= budget ? a : b;
    }
    return a.cost <= b.cost ? a : b;
}

/* Tries one transform for the whole product, and shorter ones for pieces of a. */
static candidate best_candidate(size_t na, size_t nb, polymul_method method, int prepared) {
    const size_t words = na + nb;
    const size_t values_per_word = method == POLYMUL_KRONECKER ? 2 : 1;
    const size_t budget = excess(words * values_per_word * 5 / 2, LINE_WORDS);
    transform_shape whole = polymul_shape(method, words);
    if (nb > longest_operand(whole)) {
        whole = polymul_shape(method, 2 * whole.main);
    }
    candidate best = assess(whole, na, nb, prepared);
    if (whole.shells > 0) {
        best =
            better(best, assess(polymul_shape(method, 2 * whole.main), na, nb, prepared), budget);
    }
    /* Pieces much shorter than b would make the time quadratic. */
    for (size_t size = ceiling_power(nb + nb / 4 + 1); size < words; size *= 2) {
        best = better(best, assess(polymul_shape(method, size), na, nb, prepared), budget);
    }
    return best;
}

transform_shape polymul_plan_prepared(size_t na, size_t nb, polymul_method method) {
    return best_candidate(na, nb, method, 1).shape;
}

int polymul_transform_pays(transform_shape shape, size_t na, size_t nb) {
    const candidate fresh = best_candidate(larger(na, nb), smaller(na, nb), shape.method, 0);
    return assess(shape, na, nb, 1).cost <= fresh.cost;
}

product_plan polymul_plan(size_t na, size_t nb, polymul_method method) {
    product_plan plan = {.method = method == POLYMUL_AUTO ? polymul_choose(na, nb) : method};
    if (na == 0 || nb == 0) {
        plan.method = POLYMUL_SCHOOLBOOK;
    }
    if (plan.method == POLYMUL_KARATSUBA) {
        plan.scratch = polymul_direct_scratch(na, nb);
    } else if (uses_transform(plan.method)) {
        const candidate best = best_candidate(larger(na, nb), smaller(na, nb), plan.method, 0);
        plan.shape = best.shape;
        plan.scratch = best.scratch;
    }
    return plan;
}

void polymul_run(const product_plan *plan, uint64_t *c, const uint64_t *a, size_t na,
                 const uint64_t *b, size_t nb, uint64_t *scratch) {
    if (na < nb) {
        polymul_run(plan, c, b, nb, a, na, scratch);
    } else if (plan->method == POLYMUL_SCHOOLBOOK) {
        polymul_gf64_bitpoly_schoolbook(c, a, na, b, nb);
    } else if (plan->method == POLYMUL_KARATSUBA) {
        polymul_direct(c, a, na, b, nb, scratch);
    } else {
        transformed other;
        uint64_t *work = scratch + polymul_values_words(plan->shape);
        polymul_transform(&other, plan->shape, scratch, b, nb, work);
        polymul_by_transformed(c, a, na, &other, work);
    }
}
