// The members as they are on disk now.
#pragma once

#include "array/discover.hpp"

namespace raidq {

class MemberFile {
  public:
    explicit MemberFile(const std::string &path);
    // For a member whose contents are about to be recorded. Throws if it cannot be read.
    static MemberFile open_to_record(const std::string &path);

    [[nodiscard]] const std::string &path() const {
        return path_;
    }
    [[nodiscard]] bool exists() const {
        return exists_;
    }
    [[nodiscard]] bool is_readable() const {
        return file_.is_open();
    }
    [[nodiscard]] bool is_device() const {
        return S_ISBLK(file_.status().st_mode);
    }
    [[nodiscard]] uint64_t size() const {
        return file_.size();
    }
    [[nodiscard]] const StoredFile &file() const {
        return file_;
    }

    // Whether something has written to the file since `recorded`. Decay leaves the time alone.
    [[nodiscard]] bool was_written_since(const Member &recorded) const;
    // The file's size, time and permissions, under this name and with no digest yet.
    [[nodiscard]] Member describe(const std::string &name) const;

    // Reads the stripe's chunk of a member of `size` bytes, pads it with zeros, and returns its
    // hash; or nothing if it cannot be read.
    std::optional<uint64_t> read(const ArrayState &state, uint64_t stripe, uint64_t size,
                                 uint8_t *chunk);
    // The same, but throws IoError.
    uint64_t read_or_throw(const ArrayState &state, uint64_t stripe, uint64_t size, uint8_t *chunk);

    // Waits until a further write would change the file's time, which has a coarse grain.
    void outwait_timestamp() const;
    // Throws IoError if the file was written to or replaced since it was opened.
    void check_unmodified() const;

  private:
    std::string path_;
    bool exists_;
    StoredFile file_;
};

std::vector<MemberFile> open_members(const Array &array);

// Opens files that are to join an array, and appends them to its members and to `files`, moving
// the root up if need be. The caller sets the code.
void add_members(Array &array, const std::vector<std::string> &paths,
                 std::vector<MemberFile> &files);

// Starts the members' digests anew.
void clear_digests(ArrayState &state);
// Takes a stripe's row into the digests of the members that reach it.
void extend_digests(ArrayState &state, uint64_t stripe, const Row &row);

} // namespace raidq
