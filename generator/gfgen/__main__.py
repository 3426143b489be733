"""`python -m gfgen` is `gen`."""

import sys

from gfgen.cli import main

if __name__ == "__main__":
    sys.exit(main())
