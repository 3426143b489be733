name: shared
kind: polynomial
modulus: 0x11d
kernels: [blocks]
backends: [ssse3, neon]
