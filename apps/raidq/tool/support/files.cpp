#include "support/files.hpp"

#include "common/output_file.hpp"
#include "support/console.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <set>

namespace raidq {
namespace {

struct FolderCloser {
    void operator()(DIR *folder) const {
        ::closedir(folder);
    }
};

// Running out of descriptors or memory says nothing about the file, and must not pass for damage.
bool is_lack_of_resources(int error_number) {
    return error_number == EMFILE || error_number == ENFILE || error_number == ENOMEM;
}

class Gatherer {
  public:
    void add_argument(const std::string &path) {
        struct stat status{};
        if (::stat(path.c_str(), &status) != 0) {
            const int cause = errno;
            problems_.emplace_back(IoError("cannot open " + quote(path), cause).what());
        } else if (S_ISDIR(status.st_mode)) {
            add_folder(path, false);
        } else if (S_ISREG(status.st_mode)) {
            add_file(path);
            add_folder(folder_of(path), true);
        } else {
            problems_.push_back(quote(path) + " is neither a regular file nor a folder");
        }
    }

    Inputs finish() {
        if (inputs_.folders.empty() && !problems_.empty()) {
            throw UsageError(problems_.front());
        }
        std::for_each(problems_.begin(), problems_.end(), warn);
        return inputs_;
    }

  private:
    void add_file(const std::string &path) {
        if (is_regular_file(path) && seen_.insert(resolve_path(path)).second) {
            inputs_.files.push_back(path);
        }
    }

    void add_folder(const std::string &folder, bool only_temporary) {
        if (seen_.insert(resolve_path(folder)).second) {
            inputs_.folders.push_back(folder);
        } else if (only_temporary) {
            return;
        }
        try {
            for (const std::string &path : list_folder(folder)) {
                if (!only_temporary || is_temporary(path)) {
                    add_file(path);
                }
            }
        } catch (const IoError &error) {
            problems_.emplace_back(error.what());
        }
    }

    Inputs inputs_;
    std::set<std::string> seen_;
    std::vector<std::string> problems_;
};

} // namespace

Inputs gather_inputs(const std::vector<std::string> &arguments) {
    Gatherer gatherer;
    for (const std::string &argument : arguments) {
        gatherer.add_argument(argument);
    }
    return gatherer.finish();
}

std::vector<std::string> list_folder(const std::string &folder) {
    const std::string context = "cannot list " + quote(folder);
    const std::unique_ptr<DIR, FolderCloser> listing(::opendir(folder.c_str()));
    if (!listing) {
        throw IoError(context, errno);
    }
    std::vector<std::string> paths;
    for (;;) {
        errno = 0;
        const dirent *entry = ::readdir(listing.get());
        if (entry == nullptr) {
            break;
        }
        const std::string name = entry->d_name;
        if (name != "." && name != "..") {
            paths.push_back(join_path(folder, name));
        }
    }
    if (errno != 0) {
        throw IoError(context, errno);
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

bool is_temporary(const std::string &path) {
    return gfgen::tool::OutputFile::is_temporary_name(base_name(path));
}

bool is_regular_file(const std::string &path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

bool is_selected(const Options &options, const std::string &name, const Id &id) {
    return options.name.value_or(name) == name && id.text().rfind(options.set.value_or(""), 0) == 0;
}

std::string selection_text(const Options &options) {
    return (options.name ? " with the name " + quote(*options.name) : "") +
           (options.set ? " of the set " + quote(*options.set) : "");
}

bool is_unmodified(const struct stat &before, const struct stat &after) {
    return before.st_size == after.st_size && before.st_mtim.tv_sec == after.st_mtim.tv_sec &&
           before.st_mtim.tv_nsec == after.st_mtim.tv_nsec;
}

mode_t derived_mode(mode_t source) {
    return (source & 0666) | S_IRUSR | S_IWUSR;
}

mode_t common_mode(const std::vector<std::string> &paths) {
    mode_t mode = 0666;
    for (const std::string &path : paths) {
        struct stat status{};
        if (::stat(path.c_str(), &status) == 0) {
            mode &= status.st_mode;
        }
    }
    return derived_mode(mode);
}

StoredFile::StoredFile(const std::string &path) {
    // O_NONBLOCK: a pipe that has taken the file's name must not hang the run.
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    const int cause = errno;
    if (descriptor < 0 && is_lack_of_resources(cause)) {
        throw IoError("cannot open " + quote(path), cause);
    }
    try {
        if (descriptor < 0) {
            throw IoError("cannot open " + quote(path), cause);
        }
        File file(descriptor, quote(path));
        status_ = file.status();
        const std::optional<uint64_t> size = file.size();
        if (!size) {
            throw IoError(quote(path) + " is neither a regular file nor a disk");
        }
        size_ = *size;
        file_ = std::move(file);
    } catch (const IoError &error) {
        error_ = error.what();
    }
}

bool StoredFile::read(uint8_t *buffer, size_t size, uint64_t offset) {
    if (offset > size_ || size > size_ - offset) {
        return false;
    }
    try {
        return file_.read_at(buffer, size, offset) == size;
    } catch (const IoError &error) {
        if (error_.empty()) {
            error_ = error.what();
        }
        return false;
    }
}

Bytes StoredFile::read(size_t size, uint64_t offset) {
    Bytes bytes(size);
    return read(bytes.data(), size, offset) ? bytes : Bytes();
}

} // namespace raidq
