# Classic McEliece, in every parameter set above mceliece348864.
kind: polynomial
modulus: x^13 + x^4 + x^3 + x + 1
