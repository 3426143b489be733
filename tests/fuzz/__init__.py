"""Fuzzers for the project's parsers: see README.md."""
