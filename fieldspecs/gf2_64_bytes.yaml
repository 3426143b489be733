# Multivariate signatures on CPUs without carry-less multiplication: 8 bytes of the tower.
kind: extension
base: gf2_8_tower
modulus: X^8 + X^3 + X + 0x10
