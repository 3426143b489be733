// Other libraries' field arithmetic. Each function returns no peer if its library is not installed.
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
