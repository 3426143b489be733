"""Finds the folders that ship beside the code: templates, fieldspecs, lib and cmake."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def data_dir(name: str) -> Path:
    """The named folder: inside the package in a wheel, at the top of a checkout."""
    packaged = _PACKAGE / "data"
    return (packaged if packaged.is_dir() else _PACKAGE.parents[1]) / name
