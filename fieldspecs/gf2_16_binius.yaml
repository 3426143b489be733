# The Binius proof system.
kind: tower
bits: 16
family: wiedemann
