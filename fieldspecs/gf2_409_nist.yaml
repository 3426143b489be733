# The NIST elliptic curves B-409 and K-409.
kind: polynomial
modulus: x^409 + x^87 + 1
