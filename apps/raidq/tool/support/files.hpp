// Stored files, any of which may be missing, unreadable or something else.
#pragma once

#include "support/bytes.hpp"
#include "support/status.hpp"

namespace raidq {

// Whether a file's size and modification time are the same in both.
bool is_unmodified(const struct stat &before, const struct stat &after);
// The permissions for a file that reveals the contents of one with this mode.
mode_t derived_mode(mode_t source);
// The same for one that reveals the contents of all these.
mode_t common_mode(const std::vector<std::string> &paths);

// A file whose read errors are damage to work around, not reasons to stop.
class StoredFile {
  public:
    explicit StoredFile(const std::string &path);

    [[nodiscard]] bool is_open() const {
        return file_.is_open();
    }
    [[nodiscard]] const File &file() const {
        return file_;
    }
    [[nodiscard]] uint64_t size() const {
        return size_;
    }
    // As when it was opened.
    [[nodiscard]] const struct stat &status() const {
        return status_;
    }
    // The first failure to open or read; empty if there was none.
    [[nodiscard]] const std::string &error() const {
        return error_;
    }

    // Whether all the bytes could be read.
    bool read(uint8_t *buffer, size_t size, uint64_t offset);
    // The bytes, or none.
    Bytes read(size_t size, uint64_t offset);

  private:
    File file_;
    struct stat status_{};
    uint64_t size_ = 0;
    std::string error_;
};

} // namespace raidq
