# The prime field of the odd-characteristic multivariate schemes: Rainbow over GF(31), and MQDSS.
kind: prime
p: 31
