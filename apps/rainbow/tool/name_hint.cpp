#include "name_hint.hpp"

#include <gfgen/rainbow.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace rainbow_tool {
namespace {

std::string lower_case(std::string text) {
    for (char &c : text) {
        c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    }
    return text;
}

// The edits that turn `typed` into `name`. Letters left out count for little, so that "uov-Ip" is
// near "uov-r3-Ip-classic".
size_t distance(const std::string &typed, const std::string &name) {
    constexpr size_t wrong = 8;
    std::vector<size_t> row(name.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : typed) {
        size_t diagonal = row[0];
        row[0] += wrong;
        for (size_t j = 1; j < row.size(); j++) {
            const size_t replaced = diagonal + (c == name[j - 1] ? 0 : wrong);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + wrong, row[j - 1] + 1});
        }
    }
    return row.back();
}

// The listed scheme with the nearest name, or nothing if none is near.
std::string nearest_name(const std::string &typed) {
    std::string nearest;
    size_t least = 40;
    for (size_t i = 0; const char *name = rainbow_scheme_name_at(i); i++) {
        // A name without its variant means the classic one, though another's may be shorter.
        const std::string full = lower_case(name);
        const size_t edits = std::min(distance(typed, full), distance(typed + "-classic", full));
        if (edits < least) {
            least = edits;
            nearest = name;
        }
    }
    return nearest;
}

bool is_scheme(const std::string &name) {
    rainbow_scheme *scheme = nullptr;
    const int error = rainbow_scheme_new(&scheme, name.c_str());
    rainbow_scheme_free(scheme);
    return error == RAINBOW_OK;
}

} // namespace

std::string hint_for_name(const std::string &name) {
    const std::string typed = lower_case(name.substr(0, 100));
    const size_t dash = typed.rfind('-');
    const std::string last = dash == std::string::npos ? "" : typed.substr(dash);
    if ((last == "-aes" || last == "-hybrid1" || last == "-hybrid2") &&
        is_scheme(typed.substr(0, dash))) {
        return "Only a Rainbow scheme over GF(256) takes " + last + ", and only one such ending.";
    }
    const std::string nearest = nearest_name(typed);
    return (nearest.empty() ? "" : "Did you mean " + nearest + "? ") +
           "`rainbow list` shows the schemes.";
}

} // namespace rainbow_tool
