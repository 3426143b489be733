// Calls one operation on operands placed between guard pages, and compares with the model.
#pragma once

#include "adapter.h"
#include "support/guarded_buffer.hpp"

#include <string>
#include <vector>

using Bytes = std::vector<uint8_t>;

// Which input, if any, is also the destination.
enum class Alias { none, a, b };

// Each operand's distance in bytes from its lower guard page, or `at_end` to touch the upper one.
struct Placement {
    static constexpr size_t at_end = SIZE_MAX;
    size_t dst, a, b;
};

struct Call {
    size_t n;
    size_t constant; // which of the operation's constants
    Alias alias;
    Placement placement;
};

class Trial {
  public:
    // The largest distance that a placement may give.
    static constexpr size_t max_offset = 63;

    // Operands repeat the operation's samples up to the longest length that will be asked for.
    Trial(const operation &op, size_t longest);

    // The ways in which the operation may be called.
    std::vector<Alias> aliases() const;

    // Sets the inputs' unused bits. Results are then unspecified, and only memory is checked.
    void spoil_inputs();

    // What went wrong, or nothing.
    std::string fault(const Call &call);

  private:
    const Bytes &initial_dst(Alias alias) const;
    const Bytes &expected(const Call &call);
    std::string compare(const Call &call, const uint8_t *dst);

    const operation &op_;
    size_t longest_;
    bool spoiled_ = false;
    Bytes a_, b_, dst_;
    std::vector<Bytes> expected_; // by constant and alias, filled when first needed
    support::GuardedBuffer a_memory_, b_memory_, dst_memory_;
};
