# Rainbow's GF(256), with the map to the AES field that `rainbow convert` applies.
kind: tower
bits: 8
isomorphisms: [rainbow_gf256_aes.yaml]
kernels: [matrix, quadratic]
