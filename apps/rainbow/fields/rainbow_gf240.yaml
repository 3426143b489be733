# GUI's big field.
kind: polynomial
modulus: [240, 8, 5, 3, 0]
kernels: [roots]
