// A member being written anew by `array rebuild`.
#pragma once

#include "array/members.hpp"
#include "support/outputs.hpp"

namespace raidq {

// Where a member is restored to. Throws UsageError if the stored names lead where the user has not
// pointed: outside -o, or else --root, or else the current folder and the parity's.
std::string member_destination(const Options &options, const Array &array, unsigned number);

class RestoredMember {
  public:
    // Adds the file to `outputs`.
    RestoredMember(const Options &options, const Array &array, unsigned number,
                   const MemberFile &present, Outputs &outputs);

    // `chunks` are those of the whole stripe. Throws Refusal unless the member's matches the row.
    void write(uint64_t stripe, const Row &row, uint8_t *const *chunks) const;
    // Gives the file its recorded size, permissions and time.
    void finish() const;

  private:
    const ArrayState &state_;
    unsigned number_;
    const MemberFile &present_;
    const File *file_ = nullptr;
};

} // namespace raidq
