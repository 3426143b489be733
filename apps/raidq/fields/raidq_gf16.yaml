# The symbols of RAIDq: gf2_16_raidq, under a name that cannot clash with a user's own copy.
name: raidq_gf16
kind: extension
base: gf2_8_raid
modulus: X^2 + 0x08*X + 1
kernels:
  - blocks:
      checksums:
        quadruple: [1, 0x02, 0x85, 0x0100]
        quadruple_long: [1, 0x02, 0x85, 0x6e40]
