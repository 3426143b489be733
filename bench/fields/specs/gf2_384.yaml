# The bundled gf2_384, with a conversion to the field that its peer works in.
kind: polynomial
modulus: x^384 + x^8 + x^7 + x^6 + x^4 + x^3 + x^2 + x + 1
isomorphisms:
  - {to: gf2_384, as: peer}
