"""Makes the package `scoreboard` importable."""

import importlib

import pytest

from support import ROOT

# bench/ must not stay on the path: its scripts are named like folders of tests.
with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(ROOT / "bench")
    importlib.import_module("scoreboard")
