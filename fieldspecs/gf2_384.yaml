# The large field of the multivariate signature scheme PFLASH.
kind: polynomial
modulus: x^384 + x^8 + x^7 + x^6 + x^4 + x^3 + x^2 + x + 1
