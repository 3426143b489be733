"""Progress of long work, shown on stderr only inside `showing()`."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 1.0  # work that ends sooner shows nothing
_INTERVAL_SECONDS = 1.0  # the least time between two lines

_next_line_at: float | None = None  # None while progress is off


def report(text: str) -> None:
    """Say what is being worked on. Cheap enough to call from a loop."""
    global _next_line_at
    if _next_line_at is None:
        return
    now = time.monotonic()
    if now >= _next_line_at:
        _next_line_at = now + _INTERVAL_SECONDS
        print(f"gen: {text}", file=sys.stderr, flush=True)


@contextmanager
def showing() -> Iterator[None]:
    """Show reports once the block has run for a second, at most one a second."""
    global _next_line_at
    outer = _next_line_at
    if outer is None:
        _next_line_at = time.monotonic() + _QUIET_SECONDS
    try:
        yield
    finally:
        if outer is None:
            _next_line_at = None
