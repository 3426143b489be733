# Leopard-RS, for up to 256 blocks.
kind: cantor
over: gf2_8_raid
isomorphisms:
  - gf2_8_raid
