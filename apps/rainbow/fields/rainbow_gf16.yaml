# Rainbow's GF(16).
kind: tower
bits: 4
kernels: [matrix, quadratic]
