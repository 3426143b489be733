"""Generates fast, constant-time SIMD C libraries for finite fields."""
