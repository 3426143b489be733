#include "polynomial.hpp"

#include "common/error.hpp"
#include "common/text.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace gfgen::tool {
namespace {

constexpr size_t chunk_bytes = size_t{1} << 20;
constexpr size_t word_bytes = sizeof(uint64_t);
constexpr size_t word_digits = 16;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf"; // as editors on Windows save UTF-8

size_t words_for(size_t bytes) {
    return (bytes + word_bytes - 1) / word_bytes;
}

[[noreturn]] void throw_too_long(const File &file, size_t max_bytes) {
    throw UsageError(file.label() + " is too long: the limit on the product leaves room for " +
                     std::to_string(max_bytes) + " bytes");
}

int digit_value(char letter) {
    if (letter >= '0' && letter <= '9') {
        return letter - '0';
    }
    const int lower = letter | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

// Collects the digits of one number, highest first, from text that arrives in parts.
class HexDigits {
  public:
    explicit HexDigits(const File &file) : file_(file) {}

    void feed(std::string_view part) {
        if (offset_ == 0 && part.substr(0, byte_order_mark.size()) == byte_order_mark) {
            offset_ = byte_order_mark.size();
            part.remove_prefix(offset_);
        }
        for (const char letter : part) {
            feed_letter(letter);
        }
    }

    [[nodiscard]] size_t bytes() const {
        return (digits_.size() + 1) / 2;
    }

    [[nodiscard]] Polynomial polynomial() const {
        if (digits_.empty()) {
            throw UsageError(file_.label() + " has no hexadecimal digits; zero is written 0");
        }
        Polynomial result{Words(words_for(bytes())), bytes()};
        for (size_t i = 0; i < digits_.size(); i++) {
            const uint64_t digit = digits_[digits_.size() - 1 - i];
            result.words[i / word_digits] |= digit << (4 * (i % word_digits));
        }
        return result;
    }

  private:
    void feed_letter(char letter) {
        offset_++;
        const int value = digit_value(letter);
        if (value >= 0) {
            digits_.push_back(static_cast<uint8_t>(value));
        } else if (completes_prefix(letter)) {
            digits_.clear();
            has_prefix_ = true;
        } else if (!is_space(letter)) {
            throw UsageError(file_.label() + ": byte " + std::to_string(offset_) + ", " +
                             quote(std::string(1, letter)) + ", is not a hexadecimal digit");
        }
        previous_ = letter;
    }

    [[nodiscard]] bool completes_prefix(char letter) const {
        const bool after_zero = digits_.size() == 1 && previous_ == '0';
        return (letter == 'x' || letter == 'X') && after_zero && !has_prefix_;
    }

    const File &file_;
    std::vector<uint8_t> digits_;
    size_t offset_ = 0;
    char previous_ = 0;
    bool has_prefix_ = false;
};

} // namespace

Polynomial read_packed(const File &file, size_t max_bytes) {
    const size_t expected = file.size().value_or(0);
    if (expected > max_bytes) {
        throw_too_long(file, max_bytes);
    }
    Polynomial result;
    // One byte more than expected, so that the first read already meets the end.
    for (size_t wanted = expected + 1;; wanted = chunk_bytes) {
        result.words.resize(words_for(result.bytes + wanted));
        char *end = reinterpret_cast<char *>(result.words.data()) + result.bytes;
        const size_t count = file.read(end, wanted);
        result.bytes += count;
        if (result.bytes > max_bytes) {
            throw_too_long(file, max_bytes);
        }
        if (count < wanted) {
            result.words.resize(words_for(result.bytes));
            return result;
        }
    }
}

Polynomial read_hex(const File &file, size_t max_bytes) {
    HexDigits digits(file);
    std::string chunk(chunk_bytes, '\0');
    for (size_t count = chunk.size(); count == chunk.size();) {
        count = file.read(chunk.data(), chunk.size());
        digits.feed(std::string_view(chunk.data(), count));
        if (digits.bytes() > max_bytes) {
            throw_too_long(file, max_bytes);
        }
    }
    return digits.polynomial();
}

void write_packed(const File &file, const Polynomial &polynomial) {
    file.write(polynomial.words.data(), polynomial.bytes);
}

void write_hex(const File &file, const Polynomial &polynomial) {
    std::string text;
    bool started = false;
    for (size_t i = polynomial.words.size() * word_digits; i-- > 0;) {
        const uint64_t digit = polynomial.words[i / word_digits] >> (4 * (i % word_digits)) & 0xf;
        started = started || digit != 0;
        if (started) {
            text += "0123456789abcdef"[digit];
        }
        if (text.size() == chunk_bytes) {
            file.write(text.data(), text.size());
            text.clear();
        }
    }
    text += started ? "\n" : "0\n";
    file.write(text.data(), text.size());
}

} // namespace gfgen::tool
