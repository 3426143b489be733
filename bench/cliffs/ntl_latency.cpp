// Prints the nanoseconds of NTL's product and inverse modulo the polynomial with the given powers.
#if __has_include(<NTL/GF2E.h>)
#include <NTL/GF2E.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>

namespace {

template <typename Step> double best_nanoseconds(int calls, const Step &step) {
    double best = 1e18;
    for (int trial = 0; trial < 31; trial++) {
        const auto start = std::chrono::steady_clock::now();
        for (int call = 0; call < calls; call++) {
            step();
        }
        const std::chrono::duration<double, std::nano> time =
            std::chrono::steady_clock::now() - start;
        best = std::min(best, time.count() / calls);
    }
    return best;
}

} // namespace

int main(int argc, char **argv) try {
    NTL::GF2X modulus;
    for (int i = 1; i < argc; i++) {
        NTL::SetCoeff(modulus, std::stol(argv[i]));
    }
    NTL::GF2E::init(modulus);
    NTL::GF2E a;
    while (NTL::deg(NTL::rep(a)) < NTL::deg(modulus) - 1) {
        NTL::random(a);
    }
    NTL::GF2E x = a;
    std::cout << best_nanoseconds(1000, [&] { NTL::mul(x, x, a); }) << ' ';
    std::cout << best_nanoseconds(50, [&] {
        NTL::add(x, x, a);
        NTL::inv(x, NTL::IsZero(x) != 0 ? a : x);
    }) << '\n';
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
#endif
