# Large-field multivariate signatures whose elements have to fit in 15 bytes.
kind: polynomial
modulus: x^120 + x^4 + x^3 + x + 1
