"""Answers questions about fields without writing a library: their facts, moduli and arithmetic."""
