// Reads an array's parity files, believing only what their tags confirm.
#pragma once

#include "array/discover.hpp"
#include "support/ranges.hpp"

namespace raidq {

class ParityReader {
  public:
    explicit ParityReader(const Array &array);

    [[nodiscard]] const ParityLayout &layout() const {
        return layout_;
    }
    [[nodiscard]] uint64_t longest_file() const;

    // The stripe's row, if any file has a sound copy of it.
    std::optional<Row> read_row(uint64_t stripe);
    // Reads the m parity chunks that belong with this row, and returns the indices that have none.
    // Call it after read_row, once per stripe.
    std::vector<unsigned> read_chunks(uint64_t stripe, const Row &row, uint8_t *const *parity);

    // Of the array's files that are not stale: where they were found damaged so far, and whether
    // their size, both headers and both catalogues are right.
    [[nodiscard]] const Ranges &bad_stripes(const ParityFile &file);
    [[nodiscard]] bool has_sound_frame(const ParityFile &file);
    [[nodiscard]] std::string error(const ParityFile &file);

  private:
    struct Copy {
        const ParityFile *parity;
        StoredFile file;
        Ranges bad_stripes;
        bool row_is_sound = false;
    };

    Copy &copy_of(const ParityFile &file);

    const Array &array_;
    ParityLayout layout_;
    std::vector<Copy> copies_;
    Bytes buffer_;
};

} // namespace raidq
