# The NIST elliptic curves B-163 and K-163.
kind: polynomial
modulus: x^163 + x^7 + x^6 + x^3 + 1
