# The AES field: UOV's GF(256), and that of the Rainbow schemes whose names end in -aes.
kind: polynomial
modulus: x^8 + x^4 + x^3 + x + 1
kernels: [matrix, quadratic]
