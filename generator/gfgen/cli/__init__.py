"""The `gen` command."""

import signal
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs `gen` and returns its exit status."""
    try:
        # Imported here, so that Ctrl-C during start-up is as quiet as it is later.
        from gfgen.cli.running import run

        return run(arguments)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
