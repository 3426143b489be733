# The big field of pflash-16-62-40. It is used one element at a time, which takes no wider back end.
kind: polynomial
modulus: [248, 15, 14, 10, 0]
backends: [ssse3, neon]
kernels:
  - powers:
      central: 0x10000000000000000000001 # 16^22 + 1
      undo: {root: 0x10000000000000000000001}
