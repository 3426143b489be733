kind: extension
base: gf31
modulus: X^3 + 28
