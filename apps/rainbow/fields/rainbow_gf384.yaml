# The big field of pflash-16-96-64. It is used one element at a time, and AVX2 is the widest back end
# that has code for that.
kind: polynomial
modulus: [384, 8, 7, 6, 4, 3, 2, 1, 0]
backends: [ssse3, avx2, neon]
kernels:
  - powers:
      central: 0x100000000000000000000000000000001 # 16^32 + 1
      undo: {root: 0x100000000000000000000000000000001}
