# One of the large fields that the 128-bit multivariate signature schemes were timed in.
kind: polynomial
modulus: x^120 + x^4 + x^3 + x + 1
