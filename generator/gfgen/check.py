"""Compiles a library in a temporary folder, then runs its self-test and its benchmark."""

import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from gfgen import progress
from gfgen.errors import GfgenError
from gfgen.messages import printable, quoted, reason

_SECONDS_BETWEEN_REPORTS = 5
_MOST_COMPILER_LINES = 40


class CheckFailed(Exception):
    """The library did not compile, or a program of its own failed."""


def find_compiler(user: str = "--check") -> list[str]:
    """The command in $CC, or `cc`. `user` says in an error what needs it."""
    text = os.environ.get("CC", "").strip() or "cc"
    try:
        words = [text] if shutil.which(text) else shlex.split(text)
    except ValueError as error:
        raise GfgenError(f"cannot read CC={quoted(text)}: {str(error).lower()}.") from None
    program = shutil.which(words[0])
    if program is None:
        raise GfgenError(
            f"{user} needs a C compiler, but {quoted(words[0])} was not found.\n"
            "  Install gcc or clang, or name a compiler in the environment variable CC."
        )
    return [str(Path(program).absolute()), *words[1:]]


def check_library(
    name: str, files: Mapping[str, str], compiler: Sequence[str], show: Callable[[str], object]
) -> None:
    """Passes each line that the programs print to `show`. Raises CheckFailed."""
    try:
        scratch = tempfile.TemporaryDirectory(prefix="gfgen-check-", ignore_cleanup_errors=True)
    except OSError as error:
        raise _no_scratch(error) from None
    with scratch:
        build = Path(scratch.name).absolute()
        library = build / "library"
        _write_sources(library, files)
        compile_ = [*compiler, "-O2", "-I", str(library)]
        objects = str(build / "library.o")
        _compile([*compile_, "-c", str(library / f"{name}.c"), "-o", objects], f"{name}.c", build)
        for program, title in (("selftest", "self-test"), ("bench", "benchmark")):
            source, executable = f"check/{program}.c", str(build / program)
            _compile([*compile_, str(library / source), objects, "-o", executable], source, build)
            status, lines = _run([executable], f"running the {title} of {name}", build)
            show(f"\n{title.capitalize()} of {name}:")
            for line in lines:
                show(line)
            if status != 0:
                raise CheckFailed(f"the {title} of {name} failed: it {_ending(status)}.")


def _write_sources(folder: Path, files: Mapping[str, str]) -> None:
    try:
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode())
    except OSError as error:
        raise _no_scratch(error) from None


def _no_scratch(error: OSError) -> GfgenError:
    return GfgenError(
        f"--check cannot write to a temporary folder: {reason(error)}.\n"
        "  Name another in the environment variable TMPDIR."
    )


def _compile(command: list[str], source: str, build: Path) -> None:
    status, lines = _run(command, f"compiling {source}", build)
    if status != 0:
        headline = f"{source} did not compile: {printable(command[0])} {_ending(status)}."
        raise CheckFailed("\n".join([headline, *lines[:_MOST_COMPILER_LINES]]))


def _run(command: list[str], activity: str, build: Path) -> tuple[int, list[str]]:
    """The command's exit status and its lines of output, made safe to print."""
    try:
        # A group of its own lets an interrupted run stop the compiler's children as well.
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "TMPDIR": str(build)},
            start_new_session=True,
        )
    except OSError as error:
        raise GfgenError(
            f"--check cannot run {printable(command[0])}: {reason(error)}.\n"
            "  CC must build programs for this machine, and TMPDIR must allow them to run."
        ) from None
    with process:
        try:
            output = _wait_for(process, activity).decode(errors="replace")
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    return process.returncode, [printable(line.expandtabs()) for line in output.splitlines()]


def _wait_for(process: "subprocess.Popen[bytes]", activity: str) -> bytes:
    while True:
        progress.report(activity)
        try:
            return process.communicate(timeout=_SECONDS_BETWEEN_REPORTS)[0]
        except subprocess.TimeoutExpired:
            continue


def _ending(status: int) -> str:
    if status > 0:
        return f"exited with status {status}"
    return f"was stopped by signal {-status} ({signal.strsignal(-status)})"
