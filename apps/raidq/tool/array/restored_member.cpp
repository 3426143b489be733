#include "array/restored_member.hpp"

#include "array/paths.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

namespace raidq {
namespace {

bool is_all_zero(const uint8_t *bytes, size_t size) {
    return bytes[0] == 0 && std::memcmp(bytes, bytes + 1, size - 1) == 0;
}

} // namespace

std::string member_destination(const Options &options, const Array &array, unsigned number) {
    const std::string &base = options.outputs.empty() ? array.root : options.outputs.front();
    std::string path = join_path(base, array.state.members[number].name);
    const std::string resolved = resolve_path(path);
    if (!is_within(resolved, resolve_path(base))) {
        throw UsageError(quote(path) + " leads outside " + quote(base) +
                         " by a symbolic link; restore it elsewhere with -o DIR");
    }
    const auto holds_it = [&](const std::string &folder) {
        return is_within(resolved, resolve_path(folder));
    };
    if (options.outputs.empty() && !options.root && !holds_it(".") &&
        std::none_of(array.folders.begin(), array.folders.end(), holds_it)) {
        throw UsageError("the parity says to write " + quote(path) +
                         ", outside the current folder" + "\nIf that is right, add --root " +
                         quote(array.root) + "; or restore it elsewhere with -o DIR.");
    }
    return path;
}

RestoredMember::RestoredMember(const Options &options, const Array &array, unsigned number,
                               const MemberFile &present, Outputs &outputs)
    : state_(array.state), number_(number), present_(present) {
    const bool in_place = options.outputs.empty();
    if (in_place && present.is_device()) {
        throw UsageError(quote(present.path()) + " is a disk, which raidq never writes to; " +
                         "restore an image of it with -o DIR");
    }
    const std::string path = member_destination(options, array, number);
    // What looks like corruption may be the work of a program that keeps a file's time.
    const Existing cautious = in_place ? Existing::set_aside : Existing::refuse;
    file_ = &outputs.add(path, options.force ? Existing::replace : cautious, S_IRUSR | S_IWUSR);
}

void RestoredMember::write(uint64_t stripe, const Row &row, uint8_t *const *chunks) const {
    const Member &member = state_.members[number_];
    const uint8_t *chunk = chunks[number_];
    const size_t length = state_.bytes_in(stripe, member.size);
    if (hash_bytes(chunk, length) != row[number_]) {
        throw Refusal(Status::unrecoverable, "cannot restore " + quote(member.name) +
                                                 ": in stripe " + std::to_string(stripe) +
                                                 " the blocks contradict each other");
    }
    if (length != 0 && !is_all_zero(chunk, length)) { // a sparse image stays sparse
        file_->write_at(chunk, length, stripe * state_.chunk_size);
    }
}

void RestoredMember::finish() const {
    const Member &member = state_.members[number_];
    const int descriptor = file_->descriptor();
    file_->resize(member.size);
    // Only root can give a file away, and some file systems keep no permissions.
    if (present_.is_readable()) {
        const struct stat &old = present_.file().status();
        [[maybe_unused]] const int ignored = ::fchown(descriptor, old.st_uid, old.st_gid);
    }
    ::fchmod(descriptor, member.mode);
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {member.seconds, member.nanoseconds}}};
    if (::futimens(descriptor, times.data()) != 0) {
        const int cause = errno;
        throw IoError("cannot set the time of " + file_->label(), cause);
    }
    present_.check_unmodified();
}

} // namespace raidq
