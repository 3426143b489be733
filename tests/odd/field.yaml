name: secret
kind: prime
p: 31
kernels: [matrix, quadratic, {blocks: {checksums: {a: [1, 2]}}}]
