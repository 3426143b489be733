name: secret
kind: extension
base: gf2_8_raid
modulus: X^2 + 0x08*X + 1
kernels:
  - blocks:
      checksums:
        four: [1, 0x02, 0x85, 0x0100]
