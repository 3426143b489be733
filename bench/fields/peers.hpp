// Other libraries' field arithmetic. A library that is not installed gives an absent peer.
#pragma once

#include "harness/harness.hpp"
#include "operands.hpp"

struct Peer {
    bench::Contender timed;
    // The same operation on elements in our layout, to check our results with:
    // dst += b[0] * a for a region multiply, dst[i] = a[i] * b[i] for NTL.
    std::function<void(Operand &dst, const Operand &a, const Operand &b)> compute;
};

using Peers = std::vector<Peer>;

inline Peers absent(const std::string &label) {
    return {{{label}, {}}};
}

// Each adds its library's version to the suite's, if it is installed.
void note_isal_version(bench::Suite &suite);
void note_ntl_version(bench::Suite &suite);

// gf_vect_mad, modulo 0x11d.
Peers isal_axpy(Operands &operands);

enum class Configurations {
    natural,      // all that keep elements in their natural layout
    default_only, // what gf_init_easy gives
    altmap,       // all that use GF-Complete's own layout; they have no `compute`
};

// GF-Complete's region multiply at 16, 32, 64 or 128 bits.
Peers gf_complete_axpy(Operands &operands, size_t bits, Configurations which);

// GF2E products modulo x^bits + low_terms, on elements that are already in NTL's own form.
Peers ntl_mul(Operands &operands, size_t bits, const uint8_t *low_terms);

// The chains of `bench_field`, on single elements modulo a sparse polynomial of that degree.
bench::Contender ntl_mul_chain(size_t bits, size_t count);
bench::Contender ntl_inv_chain(size_t bits, size_t count);
