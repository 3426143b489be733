# RAIDq, which extends RAID-6's field for more checksums and keeps its first two.
kind: extension
base: gf2_8_raid
modulus: X^2 + 0x08*X + 1
isomorphisms:
  - gf2_16_par2
