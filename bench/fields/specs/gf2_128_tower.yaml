# The bundled gf2_128_tower, with a conversion to the field that its peer works in.
kind: tower
bits: 128
isomorphisms:
  - {to: gf2_128, as: peer}
