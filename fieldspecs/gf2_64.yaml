# Polynomial products by additive FFT, GF-Complete at 64 bits, and CMAC with 64-bit blocks.
kind: polynomial
modulus: x^64 + x^4 + x^3 + x + 1
