# The bundled gf2_64, with a conversion to the field that its peer works in.
kind: polynomial
modulus: [64, 4, 3, 1, 0]
isomorphisms:
  - {to: gf2_64, as: peer}
