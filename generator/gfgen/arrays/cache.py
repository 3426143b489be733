"""Keeps compiled libraries, by the content of all that went into them.

An entry is a folder, named by its key, with a library that is named by a digest of the key and of
its own bytes. A library appears by one rename, so readers need no lock, and one that was damaged
is noticed before it is run. The lock only spares a second process the same work.
"""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import fcntl
import hashlib
import json
import os
import shutil
import stat
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import gfgen
from gfgen.errors import GfgenError
from gfgen.messages import printable, reason
from gfgen.resources import data_dir

_FOLDER = "arrays-1"  # The number is that of the layout described above.
_ADVICE = "Name another folder in the environment variable GFGEN_CACHE_DIR."

Builder = Callable[[Path], Path]
"""Compiles in the given empty folder, and returns the library's path."""


def library(description: object, build: Builder) -> ctypes.PyDLL:
    """The library that `description`, which is plain data, determines."""
    text = json.dumps([_platform(), _generator_digest(), description])
    key = _digest(text.encode())
    try:
        return _find_or_build(cache_folder(), key, build)
    except (OSError, RuntimeError) as error:  # The second: there is no home folder.
        warnings.warn(
            f"gfgen cannot use its cache ({_explain(error)}), so every process compiles its "
            f"fields anew. {_ADVICE}",
            RuntimeWarning,
            stacklevel=1,
        )
    try:
        return _find_or_build(_temporary_folder(), key, build)
    except OSError as error:
        raise GfgenError(
            f"gfgen cannot build and load a library, in its cache or in a temporary folder: "
            f"{_explain(error)}.\n  CC must compile for this machine. {_ADVICE}"
        ) from None


def cache_folder() -> Path:
    if named := os.environ.get("GFGEN_CACHE_DIR"):
        return Path(named).expanduser().absolute() / _FOLDER
    base = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return (base if base.is_absolute() else Path.home() / ".cache") / "gfgen" / _FOLDER


def _find_or_build(folder: Path, key: str, build: Builder) -> ctypes.PyDLL:
    _make_private(folder)
    entry = folder / key
    if found := _open_intact(entry):
        return found
    with _locked(folder / f"{key}.lock"):
        return _open_intact(entry) or ctypes.PyDLL(str(_rebuild(entry, build)))


def _make_private(folder: Path) -> None:
    """What is in the cache gets run, so nobody else may be able to put it there."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    status = folder.stat()
    if status.st_uid not in (os.geteuid(), 0) or status.st_mode & stat.S_IWOTH:
        raise OSError(0, "other users can write to it", str(folder))


def _open_intact(entry: Path) -> ctypes.PyDLL | None:
    with contextlib.suppress(OSError):
        for path in entry.glob("*.so"):
            if path.is_file() and path.name == _name_for(entry, path):
                return ctypes.PyDLL(str(path))
    return None


def _name_for(entry: Path, library: Path) -> str:
    return _digest(entry.name.encode() + library.read_bytes()) + ".so"


def _rebuild(entry: Path, build: Builder) -> Path:
    """Replaces whatever is in the entry: a damaged library, or the remains of a killed build."""
    if entry.is_symlink() or entry.is_file():
        entry.unlink()
    shutil.rmtree(entry, ignore_errors=True)
    entry.mkdir(mode=0o700, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=entry, ignore_cleanup_errors=True) as scratch:
        built = build(Path(scratch))
        return built.replace(entry / _name_for(entry, built))


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system drops the lock of a process that dies, so none goes stale."""
    with path.open("ab") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)  # A child forked meanwhile holds the file open.


@cache
def _temporary_folder() -> Path:
    folder, owner = tempfile.mkdtemp(prefix="gfgen-"), os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == owner:  # and not a forked child
            shutil.rmtree(folder, ignore_errors=True)

    return Path(folder)


def _explain(error: Exception) -> str:
    if not isinstance(error, OSError):
        return printable(error)
    return f"{printable(error.filename)}: {reason(error)}" if error.filename else reason(error)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _platform() -> list[str | None]:
    """What tells apart machines that share a home folder, their CPUs' features aside."""
    libc = None
    with contextlib.suppress(OSError, ValueError):
        libc = os.confstr("CS_GNU_LIBC_VERSION")
    return [sys.platform, os.uname().machine, libc]


@cache
def _generator_digest() -> str:
    """A digest of the generator itself: a version number would miss edits to a checkout."""
    total = hashlib.sha256()
    package = Path(gfgen.__file__).parent
    roots = [package / name for name in ("algebra", "arrays", "families", "plan", "render")]
    for root in [*roots, data_dir("templates"), data_dir("lib")]:
        for path in sorted(root.rglob("*")):
            if path.suffix in (".py", ".j2", ".h", ".c") and path.is_file():
                data = path.read_bytes()
                total.update(f"{path.relative_to(root)} {len(data)} ".encode() + data)
    return total.hexdigest()
