// The file or pipe to encode, read once from front to back.
#pragma once

#include "support/buffer.hpp"
#include "support/files.hpp"

namespace raidq {

class Source {
  public:
    struct Piece {
        const uint8_t *bytes; // valid until the next call
        size_t size;
    };

    explicit Source(const std::string &path);

    [[nodiscard]] const File &file() const {
        return file_;
    }
    // What the system says is left to read. Files such as those of /proc do not keep to it.
    [[nodiscard]] std::optional<uint64_t> expected_size() const {
        return expected_size_;
    }
    // The permissions for files made from this one.
    [[nodiscard]] mode_t mode() const;

    // Reads ahead, and tells how many of the next `size` bytes exist.
    size_t peek(size_t size);
    // The next `size` bytes, or fewer at the end.
    Piece next(size_t size);
    // Throws IoError if a regular file was written to since it was opened.
    void check_unmodified() const;

  private:
    File file_;
    struct stat status_;
    std::optional<uint64_t> expected_size_;
    Buffer buffer_{0};
    size_t begin_ = 0; // buffer_[begin_, end_) is read but not yet handed out
    size_t end_ = 0;
    bool exhausted_ = false;
};

} // namespace raidq
