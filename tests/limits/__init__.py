"""The limits that the documents state, each at its value and just past it, under caps.

Quick refusals that need no cap are tested beside the rest of their part.
"""
