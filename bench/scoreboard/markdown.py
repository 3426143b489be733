"""Numbers and tables as Markdown that reads well in a terminal too."""

from collections.abc import Container, Sequence


def number(value: float) -> str:
    """About three significant digits, and never an exponent."""
    decimals = (value < 99.95) + (value < 9.995) + (value < 0.09995)
    return f"{value:.{decimals}f}"


def duration(seconds: float) -> str:
    for unit, scale in (("ns", 1e9), ("µs", 1e6), ("ms", 1e3)):
        if seconds * scale < 999.5:
            return f"{number(seconds * scale)} {unit}"
    return f"{number(seconds)} s"


def table(
    heading: Sequence[str], lines: Sequence[Sequence[str]], left: Container[int] = (0,)
) -> str:
    """Empty columns are left out. All but those in `left` are aligned to the right."""
    columns = []
    for index, title in enumerate(heading):
        cells = [line[index] for line in lines]
        if not any(cells):
            continue
        width = max(3, *map(len, [title, *cells]))
        align, rule = (str.ljust, "-") if index in left else (str.rjust, ":")
        columns.append([align(cell, width) for cell in (title, rule.rjust(width, "-"), *cells)])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in zip(*columns, strict=True))
