// Several output files, all written and synced before any takes its name.
#pragma once

#include "options.hpp"
#include "support/files.hpp"

#include <deque>

namespace raidq {

// What happens to a file that has an output's name.
enum class Existing : uint8_t {
    refuse,
    replace,        // a symbolic link is itself replaced
    replace_target, // a symbolic link is followed; for files known to be ours
    set_aside,      // it is kept, as <name>.aside
};

class Outputs {
  public:
    enum class Bond : uint8_t {
        independent, // each is useful alone
        together,    // they are one version of a set, and useless in a mix with another
    };

    Outputs(const Options &options, Bond bond) : options_(options), bond_(bond) {}
    Outputs(const Outputs &) = delete;
    Outputs &operator=(const Outputs &) = delete;
    ~Outputs();

    // Creates the folder too, if need be. The file lives until commit().
    const File &add(const std::string &path, Existing existing, mode_t mode);
    // Adds "<name>.000<suffix>" and up, dealt round the folders of -o. Other numbered files of that
    // name are an older version: refused, or under --force removed by commit().
    std::vector<const File *> add_numbered(const std::string &name, const std::string &suffix,
                                           unsigned count, mode_t mode);
    // For files that the outputs make obsolete.
    void remove_after_commit(const std::vector<std::string> &paths) {
        obsolete_.insert(obsolete_.end(), paths.begin(), paths.end());
    }

    void commit();

    [[nodiscard]] const std::vector<std::string> &paths() const {
        return paths_;
    }

  private:
    struct Entry {
        OutputFile output;
        bool set_aside;
        bool replaces;
    };

    void create_folder(const std::string &folder);
    void find_older_version(const std::string &folder, const std::string &name,
                            const std::string &suffix);
    void sync_folders() const;
    void recover_from_failed_commit();

    const Options &options_;
    Bond bond_;
    std::deque<Entry> entries_;
    std::vector<std::string> paths_;
    std::vector<std::string> obsolete_;
    std::vector<std::string> new_folders_;
};

// What `decode` writes: -o itself, or the stored name in the folder that -o names.
OutputFile open_decoded(const Options &options, const std::string &stored_name,
                        const std::vector<std::string> &sources);

// Tells the file system how large a new file will be. Writing is then quicker, and less fragmented.
void reserve_space(const File &file, uint64_t size);

} // namespace raidq
