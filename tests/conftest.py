"""Fixtures and settings for all tests. Tests marked `full` run only with --full."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from support import ROOT
from support.project import ProjectBuild
from support.user import shell_with_gen
from support.workshop import Workshop

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile("gfgen", derandomize=True, deadline=None, database=None)
settings.load_profile("gfgen")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the heavy tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full") and "full" not in config.getoption("markexpr"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    """Generates and compiles, sharing the products among the workers of this run."""
    base = tmp_path_factory.getbasetemp()
    return Workshop((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "workshop")


@pytest.fixture(scope="session")
def project():
    """The CMake build in build/, or in $GFGEN_BUILD_DIR: `project.tool("raidq")` is a path."""
    folder = Path(os.environ.get("GFGEN_BUILD_DIR", ROOT / "build")).resolve()
    return ProjectBuild(folder, "-DGFGEN_STRICT=ON")


@pytest.fixture(scope="session")
def user_env(tmp_path_factory):
    """The changes to the environment that put `gen` on the PATH."""
    return shell_with_gen(tmp_path_factory.mktemp("bin"))
