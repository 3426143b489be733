#include "support/inputs.hpp"

#include "support/console.hpp"

#include <dirent.h>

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
    return OutputFile::is_temporary_name(base_name(path));
}

bool is_selected(const Options &options, const std::string &name, const Id &id) {
    return options.name.value_or(name) == name && id.text().rfind(options.set.value_or(""), 0) == 0;
}

std::string selection_text(const Options &options) {
    return (options.name ? " with the name " + quote(*options.name) : "") +
           (options.set ? " of the set " + quote(*options.set) : "");
}

} // namespace raidq
