"""What the tests share: generating a field, compiling C, and running it on some machine."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
