// Finding and reading stored files, any of which may be missing, unreadable or something else.
#pragma once

#include "common/file.hpp"
#include "common/path.hpp"
#include "options.hpp"
#include "support/bytes.hpp"
#include "support/hash.hpp"
#include "support/status.hpp"

namespace raidq {

using gfgen::tool::base_name;
using gfgen::tool::File;
using gfgen::tool::folder_of;
using gfgen::tool::is_folder;
using gfgen::tool::is_same_file;
using gfgen::tool::join_path;
using gfgen::tool::path_exists;
using gfgen::tool::resolve_path;

// What DIR-OR-FILES arguments stand for.
struct Inputs {
    std::vector<std::string> files;   // regular files, each once
    std::vector<std::string> folders; // those given, and those of the files given
};

// A path that does not exist is a lost disk and gets a warning, unless none exists. Temporary
// files beside the given ones are included: a killed run may have left finished work in them.
Inputs gather_inputs(const std::vector<std::string> &arguments);
// The paths of a folder's entries, sorted.
std::vector<std::string> list_folder(const std::string &folder);
bool is_temporary(const std::string &path);
bool is_regular_file(const std::string &path);

// Whether --name and --set allow this set or array.
bool is_selected(const Options &options, const std::string &name, const Id &id);
// " with the name 'x'", or nothing when neither option is given.
std::string selection_text(const Options &options);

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
