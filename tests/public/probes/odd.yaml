# Odd characteristic, with a subfield, a conversion and every family that it takes.
name: F
kind: extension
base: gf31
modulus: X^2 + 1
isomorphisms: [{to: {kind: extension, base: gf31, modulus: X^2 + 2}, as: G}]
kernels:
  - blocks: {checksums: {chosen: [1, 2]}}
  - matrix
  - quadratic
backends: [portable]
