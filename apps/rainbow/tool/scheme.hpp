// A scheme by name, and the library's errors as exceptions.
#pragma once

#include <gfgen/rainbow.h>

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace rainbow_tool {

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
void check(int error);

template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

// Calls one of the library's constructors, and owns what it makes.
template <typename T, typename... Parameters, typename... Arguments>
Owned<T> construct(int (*make)(T **, Parameters...), void (*release)(T *), Arguments... arguments) {
    T *made = nullptr;
    check(make(&made, arguments...));
    return Owned<T>(made, release);
}

constexpr std::array<rainbow_object, 3> all_objects = {RAINBOW_PUBLIC_KEY, RAINBOW_SECRET_KEY,
                                                       RAINBOW_SIGNATURE};

// "public key", "secret key" or "signature".
std::string noun(rainbow_object object);

class Scheme {
  public:
    // Throws UsageError, with a hint, for a name that the library does not take.
    explicit Scheme(const std::string &name);
    // The submitted schemes.
    static std::vector<Scheme> all();

    [[nodiscard]] const rainbow_scheme *get() const {
        return scheme_.get();
    }
    [[nodiscard]] std::string name() const {
        return rainbow_scheme_name(get());
    }
    [[nodiscard]] size_t bytes(rainbow_object object) const;
    // One word, and a sentence.
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string warning() const;

  private:
    Owned<rainbow_scheme> scheme_;
};

struct KeyPair {
    explicit KeyPair(const Scheme &scheme)
        : public_key(scheme.bytes(RAINBOW_PUBLIC_KEY)),
          secret_key(scheme.bytes(RAINBOW_SECRET_KEY)) {}

    void generate(const Scheme &scheme, const rainbow_random *random = nullptr) {
        check(rainbow_keygen(scheme.get(), public_key.data(), public_key.size(), secret_key.data(),
                             secret_key.size(), random));
    }

    Bytes public_key;
    Bytes secret_key;
};

} // namespace rainbow_tool
