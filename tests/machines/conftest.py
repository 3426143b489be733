import functools

import pytest

from machines.builds import build_by


@pytest.fixture(scope="session")
def build_for(project):
    """`build_for(toolchain)` is its ProjectBuild."""
    return functools.cache(lambda toolchain: build_by(toolchain, project))
