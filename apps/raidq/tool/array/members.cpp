#include "array/members.hpp"

#include "array/paths.hpp"

#include <fcntl.h>

#include <chrono>
#include <cstring>
#include <ctime>
#include <thread>

namespace raidq {
namespace {

// A link to a device is kept, as names such as /dev/disk/by-id/... outlast what they point to.
std::string path_to_record(const std::string &path) {
    return is_regular_file(path) ? resolve_path(path)
                                 : join_path(resolve_path(folder_of(path)), base_name(path));
}

} // namespace

MemberFile::MemberFile(const std::string &path)
    : path_(path), exists_(path_exists(path)), file_(path) {}

MemberFile MemberFile::open_to_record(const std::string &path) {
    if (!File::open(path, O_RDONLY | O_NONBLOCK).size()) {
        throw UsageError("a member must be a regular file or a disk, and " + quote(path) +
                         " is neither");
    }
    MemberFile member(path_to_record(path));
    if (!member.is_readable()) {
        throw IoError(member.file_.error());
    }
    member.outwait_timestamp();
    return member;
}

bool MemberFile::was_written_since(const Member &recorded) const {
    const timespec &time = file_.status().st_mtim;
    return is_readable() && !is_device() &&
           (time.tv_sec != recorded.seconds || time.tv_nsec != recorded.nanoseconds);
}

Member MemberFile::describe(const std::string &name) const {
    const struct stat &status = file_.status();
    return {name,
            size(),
            status.st_mtim.tv_sec,
            static_cast<uint32_t>(status.st_mtim.tv_nsec),
            status.st_mode & 0777U,
            0};
}

std::optional<uint64_t> MemberFile::read(const ArrayState &state, uint64_t stripe, uint64_t size,
                                         uint8_t *chunk) {
    const size_t length = state.bytes_in(stripe, size);
    if (length != 0 && !file_.read(chunk, length, stripe * state.chunk_size)) {
        return std::nullopt;
    }
    std::memset(chunk + length, 0, state.chunk_size - length);
    return hash_bytes(chunk, length);
}

uint64_t MemberFile::read_or_throw(const ArrayState &state, uint64_t stripe, uint64_t size,
                                   uint8_t *chunk) {
    const std::optional<uint64_t> hash = read(state, stripe, size, chunk);
    if (!hash) {
        throw IoError(file_.error().empty() ? quote(path_) + " is shorter than it was"
                                            : file_.error());
    }
    return *hash;
}

void MemberFile::outwait_timestamp() const {
    using namespace std::chrono;
    constexpr milliseconds clock_tick{11}; // the longest that a kernel is built with
    timespec now{};
    ::clock_gettime(CLOCK_REALTIME, &now);
    const timespec &time = file_.status().st_mtim;
    if (time.tv_sec == now.tv_sec || time.tv_sec == now.tv_sec - 1) {
        const nanoseconds age =
            seconds(now.tv_sec - time.tv_sec) + nanoseconds(now.tv_nsec - time.tv_nsec);
        if (age.count() >= 0) {
            std::this_thread::sleep_for(clock_tick - age);
        }
    }
}

void MemberFile::check_unmodified() const {
    struct stat now{};
    const bool same = ::stat(path_.c_str(), &now) == 0 && now.st_ino == file_.status().st_ino &&
                      is_unmodified(file_.status(), now);
    if (is_readable() && !is_device() && !same) {
        throw IoError(quote(path_) + " changed while it was being read; nothing was written");
    }
}

std::vector<MemberFile> open_members(const Array &array) {
    std::vector<MemberFile> files;
    files.reserve(array.state.members.size());
    for (size_t member = 0; member < array.state.members.size(); member++) {
        files.emplace_back(array.member_path(member));
    }
    return files;
}

void add_members(Array &array, const std::vector<std::string> &paths,
                 std::vector<MemberFile> &files) {
    std::vector<Member> &members = array.state.members;
    std::vector<std::string> all;
    all.reserve(members.size() + paths.size());
    for (size_t member = 0; member < members.size(); member++) {
        all.push_back(array.member_path(member));
    }
    for (const std::string &path : paths) {
        MemberFile file = MemberFile::open_to_record(path);
        for (const std::string &other : all) {
            if (is_same_file(path, other)) {
                throw UsageError(quote(path) + " would be a member twice, also as " + quote(other));
            }
        }
        all.push_back(file.path());
        members.push_back(file.describe({}));
        files.push_back(std::move(file));
    }
    array.root = common_folder(all);
    for (size_t member = 0; member < members.size(); member++) {
        members[member].name = relative_path(all[member], array.root);
    }
}

void clear_digests(ArrayState &state) {
    for (Member &member : state.members) {
        member.digest = 0;
    }
}

void extend_digests(ArrayState &state, uint64_t stripe, const Row &row) {
    for (size_t i = 0; i < state.members.size(); i++) {
        Member &member = state.members[i];
        if (state.bytes_in(stripe, member.size) != 0) {
            member.digest = extend_digest(member.digest, row[i]);
        }
    }
}

} // namespace raidq
