# Rainbow's GF(256), and AES S-boxes that invert through subfields.
kind: tower
bits: 8
isomorphisms:
  - gf2_8_aes
