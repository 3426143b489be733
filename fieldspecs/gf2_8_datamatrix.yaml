# The Reed-Solomon codes of Data Matrix and Aztec symbols.
kind: polynomial
modulus: 0x12d  # x^8 + x^5 + x^3 + x^2 + 1
isomorphisms:
  - gf2_8_aes
