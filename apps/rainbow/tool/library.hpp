// The library in C++: its errors as exceptions, and its objects and secrets in owners.
#pragma once

#include "common/error.hpp"
#include "common/text.hpp"

#include <gfgen/rainbow.h>

#include <memory>
#include <vector>

namespace rainbow_tool {

using namespace gfgen::tool;

// Wiped when it goes, since it may be a secret.
class Bytes {
  public:
    explicit Bytes(size_t size) : bytes_(size), size_(size) {}
    Bytes(Bytes &&) = default;
    Bytes &operator=(Bytes &&) = delete;
    ~Bytes() {
        rainbow_wipe(bytes_.data(), bytes_.size());
    }

    [[nodiscard]] uint8_t *data() {
        return bytes_.data();
    }
    [[nodiscard]] const uint8_t *data() const {
        return bytes_.data();
    }
    [[nodiscard]] size_t size() const {
        return size_;
    }
    void shorten(size_t size) {
        size_ = size;
    }

  private:
    std::vector<uint8_t> bytes_;
    size_t size_;
};

// Throws unless `error` is RAINBOW_OK.
inline void check(int error) {
    if (error != RAINBOW_OK) {
        throw std::runtime_error(rainbow_strerror(error));
    }
}

template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

// Calls one of the library's constructors, and owns what it makes.
template <typename T, typename... Parameters, typename... Arguments>
Owned<T> construct(int (*make)(T **, Parameters...), void (*release)(T *), Arguments... arguments) {
    T *made = nullptr;
    check(make(&made, arguments...));
    return Owned<T>(made, release);
}

} // namespace rainbow_tool
