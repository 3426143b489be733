# The small field of gui-4-120.
kind: tower
bits: 2
kernels: [matrix, quadratic]
isomorphisms: [rainbow_gf240.yaml]
