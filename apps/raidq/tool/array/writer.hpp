// Writes parity files.
#pragma once

#include "array/discover.hpp"
#include "support/outputs.hpp"

namespace raidq {

class ParityWriter {
  public:
    // The array's sizes and names must be final. Its digests are not needed until finish().
    explicit ParityWriter(const Array &array) : array_(array), layout_(array.state) {}

    [[nodiscard]] const ParityLayout &layout() const {
        return layout_;
    }

    // `file` will be parity `index`, and end up at `path`.
    void add(unsigned index, const std::string &path, const File &file);
    // Adds these parity files to `outputs`: each in place of its present file, or if it has none in
    // a folder of -o or of the array. A stranger under its name is treated as `stranger` says.
    void add_in_place(const Options &options, const std::vector<unsigned> &indices,
                      Existing stranger, Outputs &outputs);

    // `parity` has all m chunks; only those of the files added are read.
    void write(uint64_t stripe, const Row &row, uint8_t *const *parity);
    void finish() const;

  private:
    struct Target {
        unsigned index;
        std::string root;
        const File *file;
    };

    const Array &array_;
    ParityLayout layout_;
    std::vector<Target> targets_;
    Bytes record_;
};

// The permissions for parity, which reveals as much as its members do.
mode_t parity_mode(const ArrayState &state);
// first, first + 1, ..., end - 1.
std::vector<unsigned> index_range(unsigned first, unsigned end);

} // namespace raidq
