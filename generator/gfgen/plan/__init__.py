"""Chooses a strategy and its constants for each operation and back end of a field."""
