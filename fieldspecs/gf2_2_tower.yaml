# The first level of the tower, and the small field of GUI-4.
kind: tower
bits: 2
