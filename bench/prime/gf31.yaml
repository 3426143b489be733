kind: prime
p: 31
kernels: [matrix, quadratic]
