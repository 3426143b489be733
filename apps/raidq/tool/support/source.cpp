#include "support/source.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace raidq {
namespace {

// Small enough to stay in the cache until it is encoded.
constexpr size_t smallest_read = size_t{64} << 10;

} // namespace

Source::Source(const std::string &path)
    : file_(File::open_input(path)), status_(file_.status()), expected_size_(file_.size()) {
    if (expected_size_) { // standard input may be a file that is partly read
        const off_t position = std::max<off_t>(0, ::lseek(file_.descriptor(), 0, SEEK_CUR));
        *expected_size_ -= std::min<uint64_t>(*expected_size_, position);
    }
}

mode_t Source::mode() const {
    return derived_mode(expected_size_ ? status_.st_mode : 0666);
}

size_t Source::peek(size_t size) {
    if (end_ - begin_ < size && !exhausted_) {
        const size_t goal = size * std::max<size_t>(1, smallest_read / size);
        if (buffer_.size() < goal) {
            Buffer larger(goal);
            std::memcpy(larger.data(), buffer_.data(), end_);
            buffer_ = std::move(larger);
        }
        std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
        end_ -= std::exchange(begin_, 0);
        end_ += file_.read(buffer_.data() + end_, goal - end_);
        exhausted_ = end_ < goal;
    }
    return std::min(size, end_ - begin_);
}

Source::Piece Source::next(size_t size) {
    const size_t found = peek(size);
    begin_ += found;
    return {buffer_.data() + begin_ - found, found};
}

void Source::check_unmodified() const {
    if (S_ISREG(status_.st_mode) && !is_unmodified(status_, file_.status())) {
        throw IoError(file_.label() + " changed while it was being read; nothing was written");
    }
}

} // namespace raidq
