"""Tests that need Bochs are skipped without it. That must not pass unseen where it should work."""

import platform

import pytest

from support.machines import TIGERLAKE
from support.toolchains import HOST


def test_bochs_is_usable_on_debian_12():
    system = platform.freedesktop_os_release()
    if (system["ID"], system.get("VERSION_ID"), HOST) != ("debian", "12", "x86_64"):
        pytest.skip("not Debian 12 on x86-64")
    assert TIGERLAKE.available, "run scripts/setup.sh test, or see tests/emulator/repairs.py"
