# The field of QR codes.
kind: polynomial
modulus: x^8 + x^4 + x^3 + x^2 + 1
