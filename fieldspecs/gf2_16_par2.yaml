# PAR2 recovery files, and Jerasure and GF-Complete at 16 bits.
kind: polynomial
modulus: 0x1100b  # x^16 + x^12 + x^3 + x + 1
