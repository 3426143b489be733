# Multivariate signatures on CPUs without carry-less multiplication: 48 bytes of the tower.
kind: extension
base: gf2_8_tower
modulus: X^48 + X^3 + 0x10*X^2 + 0x4*X + 1
