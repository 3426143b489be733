#include "peers.hpp"

#if GFGEN_HAVE_ISAL
#include <isa-l.h>

namespace {

void axpy(Operand &dst, const Operand &src, uint8_t c) {
    alignas(32) uint8_t tables[32];
    ec_init_tables(1, 1, &c, tables);
    gf_vect_mad(operand_bytes, 1, 0, tables, const_cast<uint8_t *>(src.data()), dst.data());
}

} // namespace

void note_isal_version(bench::Suite &suite) {
    suite.peer_versions["ISA-L"] =
        std::to_string(ISAL_MAJOR_VERSION) + "." + std::to_string(ISAL_MINOR_VERSION);
}

Peers isal_axpy(Operands &operands) {
    Peer peer;
    peer.timed = {"ISA-L/vec_axpy",
                  [&operands] { axpy(operands.dst, operands.a, *operands.next_constant()); }};
    peer.compute = [](Operand &dst, const Operand &a, const Operand &b) { axpy(dst, a, b[0]); };
    return {peer};
}

#else

void note_isal_version(bench::Suite & /*suite*/) {}

Peers isal_axpy(Operands & /*operands*/) {
    return absent("ISA-L");
}

#endif
