# Elements of several words, and nothing beyond the core.
name: F
kind: polynomial
modulus: [128, 7, 2, 1, 0]
backends: [portable]
