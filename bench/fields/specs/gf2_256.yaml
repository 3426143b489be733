# The bundled gf2_256, with a conversion to the field that its peer works in.
kind: polynomial
modulus: [256, 10, 5, 2, 0]
isomorphisms:
  - {to: gf2_256, as: peer}
