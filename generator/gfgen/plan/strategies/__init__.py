"""The ways to multiply two vectors of elements. Each module offers its own to the planner."""
