// Prints some of NTL's products, which come from whichever gf2x_mul the program is linked with.
#include <NTL/GF2X.h>

#include <iostream>

int main() { // NOLINT(bugprone-exception-escape): an exception should fail the test
    NTL::SetSeed(NTL::ZZ(1));
    NTL::GF2X::HexOutput = 1;
    for (const long bits : {700, 17669, 200000}) {
        NTL::GF2X a = NTL::random_GF2X(bits);
        a *= NTL::random_GF2X(bits - 100);
        std::cout << a << '\n';
    }
}
