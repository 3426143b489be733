kind: prime
p: 65521
