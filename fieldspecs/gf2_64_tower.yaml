# Additive FFTs whose constants lie in subfields, where multiplying by them is cheap.
kind: tower
bits: 64
