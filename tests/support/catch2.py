"""How a program gets Catch2's main(), which differs between the versions and their packages."""

import functools

from support.process import run
from support.toolchains import GCC

HOST_ONLY = "not run: Catch2 3 is a library, installed for the host's architecture only"


def _is_installed(library):
    """gcc prints a whole path only for a file that it finds."""
    return "/" in run(GCC.cxx, f"-print-file-name=lib{library}.a").stdout


@functools.cache
def is_version_3():
    probe = (GCC.cxx, "-E", "-x", "c++", "-include", "catch2/catch_version_macros.hpp", "-")
    return run(*probe, check=False).returncode == 0


@functools.cache
def host_libraries():
    """The linker's flags for the package's own main(); none if it has to be compiled."""
    if is_version_3():
        return ("-lCatch2Main", "-lCatch2")
    return ("-lCatch2WithMain",) if _is_installed("Catch2WithMain") else ()
