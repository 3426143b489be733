# The Binius proof system.
kind: tower
bits: 8
family: wiedemann
isomorphisms:
  - gf2_8_aes
  - {to: gf2_8_aes, maps: {0x3c: 0x02}, as: binius_aes}  # the map that Binius itself uses
