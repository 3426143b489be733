// Memory between two inaccessible pages, so that a stray read or write stops the test.
#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <new>

namespace support {

class GuardedBuffer {
  public:
    explicit GuardedBuffer(size_t capacity)
        : page_(static_cast<size_t>(sysconf(_SC_PAGESIZE))), size_((capacity / page_ + 1) * page_) {
        void *mapping =
            mmap(nullptr, size_ + 2 * page_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapping == MAP_FAILED) {
            throw std::bad_alloc();
        }
        begin_ = static_cast<uint8_t *>(mapping) + page_;
        if (mprotect(begin_, size_, PROT_READ | PROT_WRITE) != 0) {
            munmap(mapping, size_ + 2 * page_);
            throw std::bad_alloc();
        }
    }
    ~GuardedBuffer() {
        munmap(begin_ - page_, size_ + 2 * page_);
    }
    GuardedBuffer(const GuardedBuffer &) = delete;
    GuardedBuffer &operator=(const GuardedBuffer &) = delete;

    // The first byte after the lower guard page.
    uint8_t *begin() const {
        return begin_;
    }
    // The first byte of the upper guard page.
    uint8_t *end() const {
        return begin_ + size_;
    }
    // Room for `bytes` that ends where the upper guard page starts.
    uint8_t *last(size_t bytes) const {
        return end() - bytes;
    }

  private:
    size_t page_;
    size_t size_;
    uint8_t *begin_ = nullptr;
};

} // namespace support
