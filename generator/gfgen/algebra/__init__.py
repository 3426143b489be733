"""Binary fields and the maps between them: the reference for all generated code.

An element is a Python int. A polynomial over GF(2) is an int whose bit i is the coefficient
of x^i. Nothing here is constant-time, and every result is the same on every run.
"""
