#include "scheme.hpp"

#include "common/error.hpp"
#include "common/text.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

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

// The submitted scheme with the nearest name, or nothing if none is near.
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

std::string hint_for(const std::string &name) {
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

std::string research_warning(const std::string &name) {
    const std::string use = " is a research scheme that must protect nothing. ";
    if (name.rfind("rainbow", 0) == 0) {
        return "Rainbow over GF(31)" + use +
               "It falls to Beullens's simple and rectangular MinRank attacks.";
    }
    if (name.rfind("tts", 0) == 0) {
        return "TTS" + use + "It falls to rank and band-separation attacks, as Rainbow does.";
    }
    if (name.rfind("pflash", 0) == 0) {
        return "PFLASH" + use + "It falls to the rank attack of Oygarden, Smith-Tone and Verbel.";
    }
    return "GUI" + use + "It falls to the MinRank key recovery of Tao, Petzoldt and Ding.";
}

Owned<rainbow_scheme> find_scheme(const std::string &name) {
    using gfgen::tool::quote;
    rainbow_scheme *scheme = nullptr;
    const int error = rainbow_scheme_new(&scheme, name.c_str());
    if (error == RAINBOW_ERROR_UNKNOWN_SCHEME) {
        throw gfgen::tool::UsageError("unknown scheme " + quote(name) + ".\n  " + hint_for(name));
    }
    if (error == RAINBOW_ERROR_PARAMETERS) {
        throw gfgen::tool::UsageError(quote(name) +
                                      " is not supported: in rainbow-Q-V-O1-O2, Q is 16, 31 or "
                                      "256, and V, O1 and O2 are 1 to " +
                                      std::to_string(RAINBOW_MAX_DIMENSION));
    }
    check(error);
    return {scheme, rainbow_scheme_free};
}

} // namespace

void check(int error) {
    if (error != RAINBOW_OK) {
        throw std::runtime_error(rainbow_strerror(error));
    }
}

std::string noun(rainbow_object object) {
    if (object == RAINBOW_SIGNATURE) {
        return "signature";
    }
    return object == RAINBOW_PUBLIC_KEY ? "public key" : "secret key";
}

Scheme::Scheme(const std::string &name) : scheme_(find_scheme(name)) {}

std::vector<Scheme> Scheme::all() {
    std::vector<Scheme> schemes;
    for (size_t i = 0; const char *name = rainbow_scheme_name_at(i); i++) {
        schemes.emplace_back(name);
    }
    return schemes;
}

size_t Scheme::bytes(rainbow_object object) const {
    if (object == RAINBOW_SIGNATURE) {
        return rainbow_signature_bytes(get());
    }
    return object == RAINBOW_PUBLIC_KEY ? rainbow_public_key_bytes(get())
                                        : rainbow_secret_key_bytes(get());
}

std::string Scheme::status() const {
    switch (rainbow_scheme_status(get())) {
    case RAINBOW_STATUS_CANDIDATE:
        return "candidate";
    case RAINBOW_STATUS_SUPERSEDED:
        return "superseded";
    case RAINBOW_STATUS_RESEARCH:
        return "research";
    case RAINBOW_STATUS_BROKEN:
        break;
    }
    return "broken";
}

std::string Scheme::warning() const {
    switch (rainbow_scheme_status(get())) {
    case RAINBOW_STATUS_CANDIDATE:
        return "UOV is not yet a standard: it is a NIST candidate, and its parameters may change.";
    case RAINBOW_STATUS_SUPERSEDED:
        return "UOV is not yet a standard, and its round-2 sets fall short of their security "
               "levels: use uov-r3.";
    case RAINBOW_STATUS_RESEARCH:
        return research_warning(name());
    case RAINBOW_STATUS_BROKEN:
        break;
    }
    return "Rainbow is broken: it serves research and old data, and must protect nothing.";
}

} // namespace rainbow_tool
