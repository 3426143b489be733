// Shamir's secret sharing over the AES field, with the C++ value type.
//
// Each byte of the secret is the constant term of a random polynomial, and a share holds the values
// of those polynomials at one point. No branch or address depends on the secret or on a share.
//
// lint-field: gf2_8_aes
#include "gf2_8_aes.hpp"

#include <sys/random.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

using F = gfgen::gf2_8_aes;
using Bytes = std::vector<F>;

struct Share {
    F x;
    Bytes y;
};

// Any `threshold` of the `count` shares give the secret back; fewer say nothing about it.
std::vector<Share> split(const Bytes &secret, int threshold, uint8_t count) {
    std::vector<Share> shares;
    for (int x = 1; x <= count; x++) {
        shares.push_back({F(static_cast<uint8_t>(x)), secret});
    }
    Bytes coefficients(secret.size());
    for (int power = 1; power < threshold; power++) {
        if (getrandom(coefficients.data(), secret.size(), 0) != ssize_t(secret.size())) {
            std::abort();
        }
        for (Share &share : shares) {
            vec_axpy(share.y.data(), coefficients.data(), pow(share.x, power), secret.size());
        }
    }
    return shares;
}

// Lagrange interpolation at zero. The shares' points must differ.
std::string combine(const std::vector<Share> &shares) {
    Bytes secret(shares[0].y.size());
    for (const Share &share : shares) {
        F weight = F::one();
        for (const Share &other : shares) {
            if (&other != &share) {
                weight *= other.x / (other.x - share.x);
            }
        }
        vec_axpy(secret.data(), share.y.data(), weight, secret.size());
    }
    return {raw(secret.data()), raw(secret.data()) + secret.size()};
}

Bytes bytes_of(const std::string &text) {
    return {text.begin(), text.end()};
}

} // namespace

int main() {
    // The test case of the Internet-Draft "Threshold Secret Sharing" (draft-mcgrew-tss-03).
    const std::string published = combine(
        {{F(1), bytes_of("\xb9\xfa\x07\xe1\x85")}, {F(2), bytes_of("\xf5\x40\x9b\x45\x11")}});
    std::cout << "The published shares give: " << published.c_str() << '\n';

    const std::string secret = "correct horse battery staple";
    const std::vector<Share> shares = split(bytes_of(secret), 3, 5);
    const std::string restored = combine({shares[4], shares[0], shares[2]});
    std::cout << "Three shares of five give: " << restored << '\n';

    const bool two_fail = combine({shares[0], shares[1]}) != secret;
    return published == std::string("test\0", 5) && restored == secret && two_fail ? 0 : 1;
}
