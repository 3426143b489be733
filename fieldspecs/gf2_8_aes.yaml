# AES, UOV, most Shamir secret sharing, and the GFNI instruction gf2p8mul.
kind: polynomial
modulus: 0x11b  # x^8 + x^4 + x^3 + x + 1
