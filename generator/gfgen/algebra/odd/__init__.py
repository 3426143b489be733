"""Fields of odd characteristic: prime fields, and extensions of them.

An element is an int whose digits in base p are its coefficients, the constant term lowest.
"""
