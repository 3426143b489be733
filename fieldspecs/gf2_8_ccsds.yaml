# The CCSDS Reed-Solomon code of space links, in its conventional basis.
kind: polynomial
modulus: 0x187  # x^8 + x^7 + x^2 + x + 1
isomorphisms:
  - gf2_8_aes
