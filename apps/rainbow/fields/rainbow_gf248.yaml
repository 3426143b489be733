# The big field of pflash-16-62-40. It is used one element at a time, so one back end for each kind
# of CPU saves compiling.
kind: polynomial
modulus: [248, 15, 14, 10, 0]
backends: [ssse3, neon]
kernels:
  - powers:
      central: 0x10000000000000000000001 # 16^22 + 1
      undo: {root: 0x10000000000000000000001}
