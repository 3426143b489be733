"""A copy of the project in which faults are planted and tests are run."""

import contextlib
import importlib.util
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from xml.etree import ElementTree

from mutation.fault import Catch
from support import ROOT

_CONFIGURE = ("--log-level=WARNING", "-DBUILD_TESTING=ON", "-DGFGEN_STRICT=ON")
# Tests generate and compile too, and a failure of that says nothing about what they check.
_BUILD_ERROR = re.compile(r":\d+:\d+: (fatal )?error: |undefined reference|jinja2\.|SyntaxError")
_CATCH_RAN = re.compile(r"All tests passed|test cases: +\d+")


class Outcome(Enum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_RUN = "was not built, found or run"


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    output: str


def pytest_outcome(report):
    """From pytest's report in JUnit's XML. Only a failure in the body of a test counts."""
    cases = list(ElementTree.fromstring(report).iter("testcase"))
    failures = [failure for case in cases for failure in case.iter("failure")]
    if any(case.find("error") is not None for case in cases):
        return Outcome.NOT_RUN
    if any(_BUILD_ERROR.search(failure.get("message", "")) for failure in failures):
        return Outcome.NOT_RUN
    if failures:
        return Outcome.FAILED
    ran = any(case.find("skipped") is None for case in cases)
    return Outcome.PASSED if ran else Outcome.NOT_RUN


class Scratch:
    """It is kept between runs, so that its build has little to redo."""

    def __init__(self, folder):
        self._tree = folder / "tree"
        self._report = folder / "report.xml"
        self._temporary = folder / "pytest"

    def update(self):
        """Makes it equal to the working tree, touching only what differs."""
        listing = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
        files = {name for name in names if (ROOT / name).is_file()}
        for name in files:
            self._write(name, (ROOT / name).read_bytes())
            (self._tree / name).chmod((ROOT / name).stat().st_mode)
        for top in {name.partition("/")[0] for name in files}:
            for path in list((self._tree / top).rglob("*")):
                is_kept = str(path.relative_to(self._tree)) in files or path.suffix == ".pyc"
                if path.is_file() and not is_kept:
                    path.unlink()

    @contextlib.contextmanager
    def planted(self, fault):
        right = (self._tree / fault.file).read_bytes()
        self._write(fault.file, fault.planted_in(right.decode()).encode())
        try:
            yield
        finally:
            self._write(fault.file, right)

    def run(self, test):
        target = test.program if isinstance(test, Catch) else test.tool
        if target and (built := self._build(target)).returncode != 0:
            return Result(Outcome.NOT_RUN, built.stdout)
        return self._run_catch(test) if isinstance(test, Catch) else self._run_pytest(test)

    def _write(self, name, content):
        path = self._tree / name
        if path.exists() and path.read_bytes() == content:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        # Python would miss a change of the same length within one second.
        if path.suffix == ".py":
            Path(importlib.util.cache_from_source(path)).unlink(missing_ok=True)

    def _call(self, *command):
        own = {"PYTHONPATH": self._tree / "generator", "GFGEN_BUILD_DIR": self._tree / "build"}
        return subprocess.run(
            command,
            cwd=self._tree,
            env=os.environ | own,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )

    def _build(self, target):
        if not (self._tree / "build/cmake_install.cmake").exists():
            configured = self._call("cmake", "-S", ".", "-B", "build", *_CONFIGURE)
            if configured.returncode != 0:
                return configured
        return self._call("cmake", "--build", "build", "--target", target)

    def _run_catch(self, test):
        # To Catch2 a comma separates names.
        name = test.case.replace(",", r"\,")
        done = self._call(self._tree / "build/tests" / test.program, "--abort", name)
        if not _CATCH_RAN.search(done.stdout):
            return Result(Outcome.NOT_RUN, done.stdout)
        return Result(Outcome.FAILED if done.returncode else Outcome.PASSED, done.stdout)

    def _run_pytest(self, test):
        self._report.write_text("<none/>")
        options = ("-qx", "--tb=short", f"--junitxml={self._report}")
        options += (f"--basetemp={self._temporary}",)
        done = self._call(sys.executable, "-m", "pytest", *options, test.node)
        return Result(pytest_outcome(self._report.read_text()), done.stdout)
