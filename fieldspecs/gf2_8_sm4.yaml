# The S-box of the SM4 block cipher.
kind: polynomial
modulus: 0x1f5  # x^8 + x^7 + x^6 + x^5 + x^4 + x^2 + 1
isomorphisms:
  - gf2_8_aes
