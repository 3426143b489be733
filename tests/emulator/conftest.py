import platform

import pytest


@pytest.fixture(scope="session", autouse=True)
def _x86_only():
    # On x86-64 a missing Bochs fails the tests, so that a broken set-up cannot pass unseen.
    if platform.machine() != "x86_64":
        pytest.skip("the emulator runs on x86-64 hosts")
