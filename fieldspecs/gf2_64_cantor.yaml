# Additive FFTs: in a Cantor basis, the butterflies' constants are shifts of their indices.
kind: cantor
bits: 64
isomorphisms:
  - gf2_64_tower
  - gf2_64
