#include "sizes.hpp"

#include "common/error.hpp"
#include "common/text.hpp"

#include <gfgen/polymul.h>

#include <charconv>
#include <string_view>

namespace gfgen::tool {
namespace {

size_t parse_size(std::string_view text, const std::string &item) {
    const bool is_power = text.substr(0, 2) == "2^";
    const std::string digits(text.substr(is_power ? 2 : 0));
    size_t value = 0;
    const char *end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (stop != end || error == std::errc::invalid_argument) {
        throw UsageError(quote(item) + " is not a size; write one like 277, 2^10 or 2^4..2^20");
    }
    if (is_power) {
        value = value < 64 ? size_t{1} << value : 0;
    }
    if (error != std::errc() || value == 0 || value > POLYMUL_MAX_WORDS / 2) {
        throw UsageError(quote(item) + " is out of range: an operand has 1 to 2^30 words");
    }
    return value;
}

} // namespace

std::vector<size_t> parse_sizes(const std::vector<std::string> &items) {
    std::vector<size_t> sizes;
    for (const std::string &item : items) {
        const std::string_view text = item;
        const size_t dots = text.find("..");
        const size_t first = parse_size(text.substr(0, dots), item);
        const size_t last = dots == text.npos ? first : parse_size(text.substr(dots + 2), item);
        if (last < first) {
            throw UsageError("the range " + quote(item) + " ends before it starts");
        }
        for (size_t size = first; size <= last; size *= 2) {
            sizes.push_back(size);
        }
    }
    return sizes;
}

} // namespace gfgen::tool
