# Additive FFTs: in a Cantor basis, the butterflies' constants are shifts of their indices.
kind: cantor
bits: 128
isomorphisms:
  - gf2_128_tower
