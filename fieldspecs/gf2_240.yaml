# The large field of the multivariate signature scheme GUI.
kind: polynomial
modulus: x^240 + x^8 + x^5 + x^3 + 1
