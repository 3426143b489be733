"""Describes the machine and the peers, without paths or host names."""

import contextlib
import ctypes
import hashlib
import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path

from gfgen.compiling import find_compiler

from .programs import output_of
from .results import BenchError
from .settings import ROOT, Settings

# The compiler's macros for the instructions that decide our speed.
_FEATURES = {
    "__AVX2__": "AVX2",
    "__AVX512F__": "AVX-512",
    "__GFNI__": "GFNI",
    "__VPCLMULQDQ__": "VPCLMULQDQ",
    "__VAES__": "VAES",
    "__ARM_NEON": "NEON",
    "__ARM_FEATURE_AES": "PMULL",
}


def _answer(*command: str | Path) -> str:
    """What the command prints, or nothing if it fails."""
    with contextlib.suppress(BenchError):
        return output_of(command).strip()
    return ""


def _macros(*flags: str) -> dict[str, str]:
    text = _answer(*find_compiler("the benchmark"), *flags, "-dM", "-E", "-x", "c", os.devnull)
    return dict(re.findall(r"#define (\w+) (.*)", text))


def _compiler() -> str:
    macros = _macros()
    name, prefix = ("clang", "__clang_major__") if "__clang__" in macros else ("gcc", "__GNUC__")
    minor = macros.get("__clang_minor__", macros.get("__GNUC_MINOR__"))
    return f"{name} {macros.get(prefix)}.{minor}"


def _cpu(native: dict[str, str]) -> str:
    """Virtual machines often give a vague name, so the compiler's name for the core follows it."""
    cpuinfo = Path("/proc/cpuinfo")
    text = cpuinfo.read_text() if cpuinfo.is_file() else ""
    names = re.findall(r"^model name\s*: (.*)", text, re.MULTILINE)
    cores = re.findall(r"__tune_(\w+?)__", " ".join(native))
    cores += re.findall(r"^CPU part\s*: (.*)", text, re.MULTILINE)
    return (names[0].strip() if names else platform.machine()) + (f" ({cores[0]})" if cores else "")


def describe(settings: Settings) -> dict[str, str]:
    native = _macros("-march=native")
    return {
        "cpu": _cpu(native),
        "features": ", ".join(name for macro, name in _FEATURES.items() if macro in native),
        "cores": str(os.cpu_count()),
        "compiler": _compiler(),
        "backend": settings.backend,
    }


def commit() -> str:
    return _answer("git", "-C", ROOT, "describe", "--always", "--dirty")


def packaged_version(debian_package: str) -> str:
    """For a library that does not tell its own."""
    version = _answer("dpkg-query", "--show", "--showformat=${Version}", debian_package)
    return re.split(r"[-+]", version)[0] or "of unknown version"


def version_by_digest(paths: Sequence[Path]) -> str:
    """For code that has no releases."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
    return f"(SHA-256 {digest[:8]}…)"


def gf2x_version(library: str) -> str:
    try:
        code = ctypes.c_int.in_dll(ctypes.CDLL(library), "gf2x_lib_version_code").value
    except (OSError, ValueError):
        return "of unknown version"
    return f"{code // 10000}.{code // 100 % 100}.{code % 100}"
