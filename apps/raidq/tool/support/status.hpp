// Exit statuses, and the exceptions that lead to them.
#pragma once

#include "support/common.hpp"

#include <cstdint>

namespace raidq {

enum class Status : uint8_t { ok = 0, damaged = 1, usage = 2, unrecoverable = 3, io_error = 4 };

// The state of the stored data stops the command.
class Refusal : public std::runtime_error {
  public:
    Refusal(Status status, const std::string &message)
        : std::runtime_error(message), status_(status) {}
    [[nodiscard]] Status status() const {
        return status_;
    }

  private:
    Status status_;
};

} // namespace raidq
