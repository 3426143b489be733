"""Columns of text."""

from collections.abc import Sequence


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    """The rows, each cell padded to the widest of its column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    padded = (map(str.ljust, row, widths) for row in rows)
    return "\n".join((indent + "  ".join(cells)).rstrip() for cells in padded)
