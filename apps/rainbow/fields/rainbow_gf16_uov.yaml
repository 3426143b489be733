# UOV's GF(16).
kind: polynomial
modulus: x^4 + x + 1
kernels: [matrix, quadratic]
