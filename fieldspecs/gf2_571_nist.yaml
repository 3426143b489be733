# The NIST elliptic curves B-571 and K-571.
kind: polynomial
modulus: x^571 + x^10 + x^5 + x^2 + 1
