#include "support/outputs.hpp"

#include "common/cleanup.hpp"
#include "support/console.hpp"
#include "support/inputs.hpp"
#include "support/naming.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <set>

namespace raidq {
namespace {

std::string free_aside_path(const std::string &path) {
    constexpr size_t longest_stem = 240; // leaves room for the ending
    const std::string stem =
        join_path(folder_of(path), base_name(path).substr(0, longest_stem)) + ".aside";
    std::string aside = stem;
    for (unsigned number = 2; path_exists(aside); number++) {
        aside = stem + std::to_string(number);
    }
    return aside;
}

// A second link is better than a rename, after which a kill would leave the name empty.
void move_aside(const std::string &path, bool keep_name) {
    const std::string aside = free_aside_path(path);
    const bool linked = keep_name && ::link(path.c_str(), aside.c_str()) == 0;
    if (!linked && std::rename(path.c_str(), aside.c_str()) != 0) {
        const int cause = errno;
        throw IoError("cannot move " + quote(path) + " aside", cause);
    }
    warn("kept the old " + quote(path) + " as " + quote(aside));
}

} // namespace

Outputs::~Outputs() {
    entries_.clear();
    // Only those that stayed empty go.
    std::for_each(new_folders_.rbegin(), new_folders_.rend(),
                  [](const std::string &folder) { ::rmdir(folder.c_str()); });
}

void Outputs::create_folder(const std::string &folder) {
    std::vector<std::string> missing;
    for (std::string path = folder; !path_exists(path) && path != "."; path = folder_of(path)) {
        missing.insert(missing.begin(), path);
    }
    for (const std::string &path : missing) {
        if (::mkdir(path.c_str(), 0777) == 0) {
            new_folders_.push_back(path);
        } else if (const int cause = errno; cause != EEXIST) {
            throw_path_error("cannot create the folder " + quote(path), cause);
        }
    }
}

const File &Outputs::add(const std::string &path, Existing existing, mode_t mode) {
    create_folder(folder_of(path));
    if (existing == Existing::set_aside && path_exists(path) && !is_regular_file(path)) {
        move_aside(path, false); // no file can be renamed over a folder
    }
    OutputOptions settings;
    settings.overwrite = existing != Existing::refuse;
    settings.sync = !options_.no_sync;
    settings.mode = mode;
    settings.trusted_path = existing == Existing::replace_target;
    const bool replaces = path_exists(path);
    entries_.push_back(
        {OutputFile(path, settings), replaces && existing == Existing::set_aside, replaces});
    paths_.push_back(path);
    return entries_.back().output.file();
}

std::vector<const File *> Outputs::add_numbered(const std::string &name, const std::string &suffix,
                                                unsigned count, mode_t mode) {
    const std::vector<std::string> folders = output_folders(options_, {"."});
    const Existing existing = options_.force ? Existing::replace : Existing::refuse;
    std::vector<const File *> files;
    for (unsigned index = 0; index < count; index++) {
        const std::string &folder = folders[index % folders.size()];
        files.push_back(
            &add(join_path(folder, numbered_name(name, index, suffix)), existing, mode));
    }
    for (const std::string &folder : folders) {
        if (is_folder(folder) && ::access(folder.c_str(), R_OK) == 0) {
            find_older_version(folder, name, suffix);
        }
    }
    return files;
}

void Outputs::find_older_version(const std::string &folder, const std::string &name,
                                 const std::string &suffix) {
    for (const std::string &path : list_folder(folder)) {
        const std::optional<NumberedName> numbered = parse_numbered(path, suffix);
        if (!numbered || numbered->name != name) {
            continue;
        }
        const bool is_replaced = numbered->index < paths_.size() &&
                                 is_same_file(folder, folder_of(paths_[numbered->index]));
        if (is_replaced) {
            continue;
        }
        if (!options_.force) {
            throw UsageError(quote(path) + " already exists; use --force to replace its set");
        }
        obsolete_.push_back(path);
    }
}

void Outputs::sync_folders() const {
    std::set<std::string> folders;
    for (const Entry &entry : entries_) {
        folders.insert(folder_of(entry.output.path()));
    }
    for (const std::string &folder : new_folders_) {
        folders.insert(folder_of(folder));
    }
    std::for_each(folders.begin(), folders.end(), sync_folder);
}

// From the first rename on, the whole new version exists under final or temporary names, and
// readers take both. So a kill or a power cut between two renames loses nothing.
void Outputs::commit() {
    for (Entry &entry : entries_) {
        entry.output.flush();
    }
    for (Entry &entry : entries_) {
        entry.output.finish();
    }
    if (!options_.no_sync) {
        sync_folders();
    }
    const SignalsDeferred deferred;
    try {
        for (Entry &entry : entries_) {
            if (entry.set_aside) {
                move_aside(entry.output.path(), true);
            }
            entry.output.commit();
        }
    } catch (...) {
        recover_from_failed_commit();
        throw;
    }
    for (const std::string &path : obsolete_) {
        if (::unlink(path.c_str()) != 0 && errno != ENOENT) {
            const int cause = errno;
            warn(IoError("cannot remove the obsolete " + quote(path), cause).what());
        }
    }
}

void Outputs::recover_from_failed_commit() {
    if (bond_ == Bond::independent) {
        return;
    }
    const bool old_version_is_broken =
        std::any_of(entries_.begin(), entries_.end(), [](const Entry &entry) {
            return entry.replaces && entry.output.is_committed();
        });
    for (Entry &entry : entries_) {
        if (old_version_is_broken) {
            entry.output.keep_temporary();
        } else if (entry.output.is_committed()) {
            ::unlink(entry.output.path().c_str());
        }
    }
}

OutputFile open_decoded(const Options &options, const std::string &stored_name,
                        const std::vector<std::string> &sources) {
    if (options.outputs.size() > 1) {
        throw UsageError("decode writes one file; give -o once");
    }
    if (options.json && writes_to_stdout(options)) {
        throw UsageError("--json and the file cannot both go to standard output");
    }
    OutputOptions settings;
    settings.overwrite = options.force;
    settings.sync = !options.no_sync;
    settings.mode = common_mode(sources);
    std::string path = options.outputs.empty() ? "." : options.outputs.front();
    if (writes_to_stdout(options)) {
        return {"-", settings};
    }
    if (is_folder(path)) {
        if (!is_plain_name(stored_name)) {
            throw UsageError("the stored name " + quote(stored_name) +
                             " is not a plain file name; name the output with -o FILE");
        }
        path = join_path(path, stored_name);
        settings.trusted_path = false;
    }
    for (const std::string &source : sources) {
        if (is_same_file(source, path)) {
            throw UsageError("the output " + quote(path) + " is one of the inputs");
        }
    }
    return {path, settings};
}

void reserve_space([[maybe_unused]] const File &file, [[maybe_unused]] uint64_t size) {
#ifdef FALLOC_FL_KEEP_SIZE
    // Only a hint: if the space is really lacking, a write will say so.
    (void)::fallocate(file.descriptor(), 0, 0, static_cast<off_t>(size));
#endif
}

} // namespace raidq
