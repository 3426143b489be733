#include "support/files.hpp"

#include <fcntl.h>

#include <cerrno>

namespace raidq {
namespace {

// Running out of descriptors or memory says nothing about the file, and must not pass for damage.
bool is_lack_of_resources(int error_number) {
    return error_number == EMFILE || error_number == ENFILE || error_number == ENOMEM;
}

} // namespace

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
