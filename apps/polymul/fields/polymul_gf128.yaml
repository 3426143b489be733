# The methods frobenius128 and kronecker.
kind: polynomial
modulus: x^128 + x^7 + x^2 + x + 1
kernels:
  - fft
  - bitpoly: {parts: [section]}
