"""What the benchmarks' scripts have in common."""

import signal
import sys
from collections.abc import Callable

from gfgen.errors import GfgenError

from .results import BenchError


def run_main(main: Callable[[], object]) -> None:
    """Ends with a message, and no traceback, where the cause is known."""
    # A run that is stopped must still remove its files, which can be of gigabytes.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main()
    except (BenchError, GfgenError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
