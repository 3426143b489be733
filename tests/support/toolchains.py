"""The compilers that the tests use. Each treats warnings as errors."""

import os
import platform
import shutil
from dataclasses import dataclass, replace

import pytest

HOST = platform.machine()
OTHER_ARCHITECTURE = "x86_64" if HOST == "aarch64" else "aarch64"
WARNINGS = ("-Wall", "-Wextra", "-Werror")

# Forced inlining and unrolling cause most of the compiler's work. This turns them off.
WITHOUT_UNROLLING = "-DGFGEN_SANITIZED"
# gcc then cannot see that a loop fills an array, and would warn.
_LIGHT_FLAGS = ("-Og", WITHOUT_UNROLLING, "-Wno-maybe-uninitialized")
_RECENT_CLANG_VERSIONS = range(19, 40)


@dataclass(frozen=True)
class Toolchain:
    name: str
    cc: str
    cxx: str
    flags: tuple = ("-O2",)
    architecture: str = HOST

    def __str__(self):
        return self.name

    @property
    def light(self):
        """gcc in a quarter of the time, for tests of the generator's algebra."""
        return replace(self, name=f"{self.name}-light", flags=_LIGHT_FLAGS)

    @property
    def is_light(self):
        return self.flags == _LIGHT_FLAGS

    def require(self):
        """Reports the test as not run if this optional compiler is not installed."""
        if not shutil.which(self.cc):
            pytest.skip(f"not run: {self.cc} is not installed")
        return self


def _recent_clang():
    """The newest clang-N, unless $RECENT_CLANG names another."""
    names = [f"clang-{version}" for version in _RECENT_CLANG_VERSIONS]
    newest = next(filter(shutil.which, reversed(names)), names[0])
    cc = os.environ.get("RECENT_CLANG", newest)
    return Toolchain(cc, cc, cc.replace("clang-", "clang++-"))


GCC = Toolchain("gcc", "gcc", "g++")
CLANG = Toolchain("clang", "clang", "clang++")
RECENT_CLANG = _recent_clang()
MUSL = Toolchain("musl", "musl-gcc", "")
SANITIZERS = Toolchain(
    "sanitizers",
    "clang",
    "clang++",
    ("-O1", "-gline-tables-only", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
)

# Without a C library. These need only clang and lld.
WASM_CLANG = Toolchain(
    "wasm32",
    "clang-16" if shutil.which("clang-16") else "clang",  # Debian 12's own is too old
    "",
    ("--target=wasm32", "-O2", "-msimd128", "-mbulk-memory", "-ffreestanding"),
    "wasm32",
)
M4_CLANG = Toolchain(
    "cortex-m4",
    "clang",
    "",
    (
        *("--target=thumbv7em-none-eabi", "-mcpu=cortex-m4", "-mfloat-abi=soft", "-meabi", "gnu"),
        *("-Os", "-ffreestanding", "-ffunction-sections", "-fdata-sections"),
    ),
    "thumbv7em",
)


def gcc_for(architecture):
    """gcc for `x86_64`, `aarch64` or `i686`: the host's own, or a cross compiler."""
    if architecture == HOST:
        return GCC
    prefix = f"{architecture}-linux-gnu-"
    return Toolchain(
        f"gcc-{architecture}", prefix + "gcc", prefix + "g++", architecture=architecture
    )


def clang_for(architecture, clang=CLANG):
    """That clang for `x86_64` or `aarch64`. It links with the libraries of gcc's cross compiler."""
    if architecture == HOST:
        return clang
    flags = (*clang.flags, f"--target={architecture}-linux-gnu")
    return Toolchain(f"{clang}-{architecture}", clang.cc, clang.cxx, flags, architecture)
