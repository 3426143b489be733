// One pass over an array, comparing every file with what the parity records.
#pragma once

#include "array/members.hpp"
#include "array/report.hpp"
#include "support/stripe.hpp"

#include <functional>

namespace raidq {

// Gets each stripe as read, with the blocks that are not as recorded: members first, in order.
using StripeVisitor = std::function<void(uint64_t number, const Stripe &stripe, const Row &row,
                                         const std::vector<unsigned> &lost)>;

ArrayReport survey_array(const Options &options, const char *activity, const Array &array,
                         std::vector<MemberFile> &members, const StripeVisitor &visit = nullptr);

} // namespace raidq
