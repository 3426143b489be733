# Classic McEliece, in the parameter set mceliece348864.
kind: polynomial
modulus: x^12 + x^3 + 1
