"""The fields that ship with gfgen."""

from functools import cache
from pathlib import Path

from gfgen.resources import data_dir


@cache
def bundled_specs() -> dict[str, Path]:
    """Each bundled name, with its file."""
    return {path.stem: path for path in sorted(data_dir("fieldspecs").glob("*.yaml"))}
