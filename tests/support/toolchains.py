"""The compilers that the tests use. Each treats warnings as errors."""

import platform
from dataclasses import dataclass

HOST = platform.machine()
WARNINGS = ("-Wall", "-Wextra", "-Werror")


@dataclass(frozen=True)
class Toolchain:
    name: str
    cc: str
    cxx: str
    flags: tuple = ("-O2",)
    architecture: str = HOST

    def __str__(self):
        return self.name


GCC = Toolchain("gcc", "gcc", "g++")
CLANG = Toolchain("clang", "clang", "clang++")
SANITIZERS = Toolchain(
    "sanitizers",
    "clang",
    "clang++",
    ("-O1", "-gline-tables-only", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
)


def gcc_for(architecture):
    """gcc for `x86_64` or `aarch64`: the host's own, or a cross compiler."""
    if architecture == HOST:
        return GCC
    prefix = f"{architecture}-linux-gnu-"
    return Toolchain(
        f"gcc-{architecture}", prefix + "gcc", prefix + "g++", architecture=architecture
    )
