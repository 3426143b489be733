# XTS, CMAC and GF-Complete at 128 bits; GCM uses it in the bit order of gf2_128_ghash.
kind: polynomial
modulus: x^128 + x^7 + x^2 + x + 1
