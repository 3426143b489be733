# The Binius proof system.
kind: tower
bits: 32
family: wiedemann
