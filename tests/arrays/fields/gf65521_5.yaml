kind: extension
base: {kind: prime, p: 65521}
modulus: X^5 + 65504
