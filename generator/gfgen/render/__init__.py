"""Lays a field's plan out as the files of a C library."""

from gfgen.render.library import render_library

__all__ = ["render_library"]
