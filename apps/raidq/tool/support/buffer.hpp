// Memory for bulk transfers. It starts on a page: malloc's large blocks start 16 bytes into one,
// and on AMD Zen 3 the kernel copies from the page cache to such an address several times more
// slowly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>

namespace raidq {

class Buffer {
  public:
    // Filled with zeros.
    explicit Buffer(size_t size)
        : bytes_(static_cast<uint8_t *>(::operator new(size, page))), size_(size) {
        std::memset(data(), 0, size);
    }

    [[nodiscard]] uint8_t *data() const {
        return bytes_.get();
    }
    [[nodiscard]] size_t size() const {
        return size_;
    }
    uint8_t &operator[](size_t offset) const {
        return data()[offset];
    }

  private:
    static constexpr std::align_val_t page{4096};

    struct Release {
        void operator()(uint8_t *bytes) const {
            ::operator delete(bytes, page);
        }
    };

    std::unique_ptr<uint8_t, Release> bytes_;
    size_t size_;
};

} // namespace raidq
