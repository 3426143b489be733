# Additive FFTs: in a Cantor basis, the butterflies' constants are shifts of their indices.
kind: cantor
bits: 16
isomorphisms:
  - gf2_16_tower
