# The field that driver.c is tidied against.
name: probe
kind: tower
bits: 16
kernels: [roots]
