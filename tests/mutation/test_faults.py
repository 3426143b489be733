"""The list of faults keeps up with the code, and the runner reads verdicts rightly."""

import re
import sys

import pytest

from mutation.fault import Catch, Pytest
from mutation.faults import FAULTS
from mutation.scratch import Outcome, pytest_outcome
from support import ROOT
from support.process import run
from support.toolchains import HOST


def test_names_are_distinct():
    assert len({fault.name for fault in FAULTS}) == len(FAULTS)


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_a_fault_still_fits_its_file_and_its_test_exists(fault):
    text = (ROOT / fault.file).read_text()
    assert fault.planted_in(text) != text
    if isinstance(fault.test, Catch):
        folder = ROOT / "tests" / fault.test.program.partition("_")[0]
        assert any(f'"{fault.test.case}"' in path.read_text() for path in folder.rglob("*.cpp"))
    else:
        file, function = re.match(r"(.+)::(\w+)", fault.test.node).groups()
        assert f"def {function}(" in (ROOT / file).read_text()


@pytest.mark.skipif(HOST != "x86_64", reason="some of the tests exist only on x86-64")
def test_the_tests_that_faults_name_are_quick_ones():
    nodes = sorted({fault.test.node for fault in FAULTS if isinstance(fault.test, Pytest)})
    listing = run(sys.executable, "-m", "pytest", "--collect-only", "-q", *nodes, cwd=ROOT).stdout
    assert [node for node in nodes if node not in listing] == []


@pytest.mark.parametrize(
    ("cases", "outcome"),
    [
        ([""], Outcome.PASSED),
        (["", '<failure message="avx2: FAILED mul"/>'], Outcome.FAILED),
        (['<failure message="f.c:3:1: error: expected an expression"/>'], Outcome.NOT_RUN),
        (['<failure message="jinja2.exceptions.UndefinedError"/>'], Outcome.NOT_RUN),
        (['<error message="failed on setup"/>'], Outcome.NOT_RUN),
        (["<skipped/>"], Outcome.NOT_RUN),
        ([], Outcome.NOT_RUN),
    ],
)
def test_only_a_failed_check_catches_a_fault(cases, outcome):
    report = "".join(f"<testcase>{case}</testcase>" for case in cases)
    assert pytest_outcome(f"<testsuite>{report}</testsuite>") is outcome
