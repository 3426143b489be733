import pytest

from support.machines import TIGERLAKE


@pytest.fixture(scope="session", autouse=True)
def _needs_bochs():
    TIGERLAKE.require()
