# Compact AES hardware, after Canright's "A Very Compact S-Box for AES". One is 0xff.
kind: basis
over: gf2_8_aes
basis: [0x60, 0xde, 0x29, 0x68, 0x8c, 0x6e, 0x78, 0x64]
isomorphisms:
  - gf2_8_aes
