# Rainbow's GF(16).
kind: tower
bits: 4
isomorphisms:
  - gf2_8_aes
