# Multivariate signatures on CPUs without carry-less multiplication: 16 bytes of the tower.
kind: extension
base: gf2_8_tower
modulus: X^16 + X^5 + X^3 + 0x10
