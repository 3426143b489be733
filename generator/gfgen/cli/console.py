"""The two streams and the exit statuses. Nothing that a terminal would act on gets through."""

from contextlib import suppress

import click

from gfgen.messages import printable

DONE = 0
CHECK_FAILED = 1
BAD_INPUT = 2


def show(text: str = "") -> None:
    """Prints a result, on standard output."""
    try:
        click.echo(_safe(text))
    except OSError as error:
        error.filename = "standard output"
        raise


def warn(text: str) -> None:
    """Prints an error or a note, on standard error."""
    with suppress(OSError):  # There is nowhere left to report that.
        click.echo(_safe(text), err=True)


def _safe(text: str) -> str:
    if text.replace("\n", "").isprintable():
        return text
    return "\n".join(map(printable, text.split("\n")))
