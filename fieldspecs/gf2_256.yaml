# Large-field multivariate signatures, and FAEST at its highest security level.
kind: polynomial
modulus: x^256 + x^10 + x^5 + x^2 + 1
