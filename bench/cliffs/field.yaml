# The field that probe.c is tidied against.
name: probe
kind: tower
bits: 8
