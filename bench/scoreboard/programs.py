"""Builds and runs the benchmarks that are written in C++."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from .results import BenchError, Report, report_from
from .settings import ROOT, Settings

REPETITIONS, QUICK_REPETITIONS = 24, 6
# For suites that would otherwise be over within one slow spell of the machine.
MANY_REPETITIONS = 96


def output_of(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> str:
    name = Path(command[0]).name
    try:
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    except OSError as error:
        raise BenchError(f"cannot run {name}: {error.strerror}") from None
    if done.returncode != 0:
        raise BenchError(
            f"{name} failed with status {done.returncode}:\n{done.stdout}{done.stderr}"
        )
    return done.stdout


def _cmake(*arguments: str | Path) -> None:
    output_of([shutil.which("cmake", path=Path(sys.executable).parent) or "cmake", *arguments])


@cache
def _configure(build_folder: Path, *options: str) -> None:
    # A newer ISA-L may have been installed since the last search.
    _cmake("-S", ROOT, "-B", build_folder, "-DBUILD_TESTING=ON", "-U", "GFGEN_ISAL_*", *options)


def build(target: str, settings: Settings, *options: str) -> None:
    _configure(settings.build, *options)
    _cmake("--build", settings.build, "-j", str(settings.jobs), "--target", target)


def run(
    settings: Settings,
    program: str,
    *arguments: str | Path,
    repetitions: int = REPETITIONS,
    environment: Mapping[str, str] | None = None,
) -> Report:
    flags = [
        "--json",
        f"--benchmark_repetitions={QUICK_REPETITIONS if settings.quick else repetitions}",
    ]
    command = [settings.build / "bench" / program, *arguments, *flags]
    return report_from(json.loads(output_of(command, environment)))
