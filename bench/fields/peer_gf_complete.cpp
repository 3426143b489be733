#include "peers.hpp"

#if GFGEN_HAVE_GFCOMPLETE
extern "C" {
#include <gf_complete.h>
}

#include <algorithm>
#include <cstring>
#include <memory>

namespace {

struct Method {
    std::string name;
    int type;
    int arg1 = 0;
    int arg2 = 0;
};

std::vector<Method> methods(int bits) {
    std::vector<Method> all = {{"CARRY_FREE", GF_MULT_CARRY_FREE},
                               {"BYTWO_b", GF_MULT_BYTWO_b},
                               {"BYTWO_p", GF_MULT_BYTWO_p},
                               {"LOG", GF_MULT_LOG_TABLE},
                               {"GROUP 4,8", GF_MULT_GROUP, 4, 8},
                               {"SPLIT 8,8", GF_MULT_SPLIT_TABLE, 8, 8},
                               {"CARRY_FREE_GK", GF_MULT_CARRY_FREE_GK},
                               {"default", GF_MULT_DEFAULT}};
    for (const int split : {2, 4, 8}) {
        const std::string name = "SPLIT " + std::to_string(bits) + "," + std::to_string(split);
        all.push_back({name, GF_MULT_SPLIT_TABLE, bits, split});
    }
    return all;
}

// The low terms of the moduli in specs/: short enough for the carry-less methods.
uint64_t modulus(int bits) {
    switch (bits) {
    case 16:
        return 0x2d;
    case 32:
        return 0xc5;
    case 64:
        return 0x1b;
    default:
        return 0x87;
    }
}

class Field {
  public:
    Field(int bits, const Method &method, int region) : bits_(bits) {
        accepted_ = gf_init_hard(&gf_, bits, method.type, region, GF_DIVIDE_DEFAULT, modulus(bits),
                                 method.arg1, method.arg2, nullptr, nullptr) != 0;
    }
    ~Field() {
        if (accepted_) {
            gf_free(&gf_, 0);
        }
    }
    Field(const Field &) = delete;
    Field &operator=(const Field &) = delete;

    bool accepted() const {
        return accepted_;
    }

    void axpy(Operand &dst, const Operand &src, const uint8_t *constant) {
        uint64_t c[2];
        std::memcpy(c, constant, sizeof c);
        void *from = const_cast<uint8_t *>(src.data());
        if (bits_ == 128) {
            gf_.multiply_region.w128(&gf_, from, dst.data(), c, operand_bytes, 1);
        } else if (bits_ == 64) {
            gf_.multiply_region.w64(&gf_, from, dst.data(), c[0], operand_bytes, 1);
        } else {
            const auto low = static_cast<uint32_t>(c[0] & ((uint64_t{1} << bits_) - 1));
            gf_.multiply_region.w32(&gf_, from, dst.data(), low, operand_bytes, 1);
        }
    }

    // Between our layout and GF-Complete's, whose 128-bit elements have the high word first.
    Operand reordered(const Operand &original) const {
        Operand operand = original;
        for (size_t i = 0; bits_ == 128 && i < operand_bytes; i += 16) {
            std::swap_ranges(&operand[i], &operand[i + 8], &operand[i + 8]);
        }
        return operand;
    }

  private:
    gf_t gf_{};
    int bits_;
    bool accepted_;
};

} // namespace

Peers gf_complete_axpy(Operands &operands, size_t bits, Configurations which) {
    const int region = which == Configurations::altmap ? GF_REGION_ALTMAP : GF_REGION_DEFAULT;
    Peers peers;
    for (const Method &method : methods(static_cast<int>(bits))) {
        if (which == Configurations::default_only && method.type != GF_MULT_DEFAULT) {
            continue;
        }
        const auto field = std::make_shared<Field>(static_cast<int>(bits), method, region);
        if (!field->accepted()) {
            continue;
        }
        Peer peer;
        peer.timed.name = "GF-Complete " + method.name +
                          (which == Configurations::altmap ? " ALTMAP" : "") +
                          "/w=" + std::to_string(bits);
        peer.timed.run = [field, &operands] {
            field->axpy(operands.dst, operands.a, operands.next_constant());
        };
        if (which != Configurations::altmap) {
            peer.compute = [field](Operand &dst, const Operand &a, const Operand &b) {
                dst = field->reordered(dst);
                field->axpy(dst, field->reordered(a), field->reordered(b).data());
                dst = field->reordered(dst);
            };
        }
        peers.push_back(peer);
    }
    return peers;
}

#else

Peers gf_complete_axpy(Operands & /*operands*/, size_t /*bits*/, Configurations /*which*/) {
    return absent("GF-Complete");
}

#endif
