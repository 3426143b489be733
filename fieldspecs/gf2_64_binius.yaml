# The Binius proof system.
kind: tower
bits: 64
family: wiedemann
