# The Binius proof system.
kind: tower
bits: 128
family: wiedemann
