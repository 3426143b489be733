# The field of rainbow-31-V-O1-O2.
kind: prime
p: 31
kernels: [matrix, quadratic]
