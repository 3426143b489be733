# Multivariate signatures on CPUs without carry-less multiplication: 32 bytes of the tower.
kind: extension
base: gf2_8_tower
modulus: X^32 + 0x10*X^3 + X + 1
