#include "point_check.hpp"

#include "polymul_gf64.h"

#include <array>

namespace gfgen::tool {
namespace {

// Horner's rule, eight coefficients at a time.
class Evaluator {
  public:
    explicit Evaluator(polymul_gf64_t point) : step_(polymul_gf64_pow(point, 8)) {
        for (size_t byte = 1; byte < byte_values_.size(); byte++) {
            const polymul_gf64_t upper_bits = polymul_gf64_mul(byte_values_[byte / 2], point);
            byte_values_[byte] = polymul_gf64_add(upper_bits, byte % 2);
        }
    }

    [[nodiscard]] polymul_gf64_t value_of(const std::vector<uint64_t> &words) const {
        polymul_gf64_t value = polymul_gf64_zero();
        for (size_t i = 8 * words.size(); i-- > 0;) {
            const auto byte = static_cast<uint8_t>(words[i / 8] >> (8 * (i % 8)));
            value = polymul_gf64_add(polymul_gf64_mul(value, step_), byte_values_[byte]);
        }
        return value;
    }

  private:
    polymul_gf64_t step_;
    std::array<polymul_gf64_t, 256> byte_values_{};
};

} // namespace

bool holds_at_point(uint64_t point, const std::vector<uint64_t> &product,
                    const std::vector<uint64_t> &a, const std::vector<uint64_t> &b) {
    const Evaluator evaluator(point);
    return evaluator.value_of(product) ==
           polymul_gf64_mul(evaluator.value_of(a), evaluator.value_of(b));
}

} // namespace gfgen::tool
