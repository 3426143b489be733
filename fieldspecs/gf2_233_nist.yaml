# The NIST elliptic curves B-233 and K-233.
kind: polynomial
modulus: x^233 + x^74 + 1
