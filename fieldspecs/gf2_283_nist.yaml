# The NIST elliptic curves B-283 and K-283.
kind: polynomial
modulus: x^283 + x^12 + x^7 + x^5 + 1
