"""Plants each fault in a copy of the project, and requires its test to fail. See README.md."""

import argparse
import fnmatch
import functools
import os
import sys
from pathlib import Path

from mutation.faults import FAULTS
from mutation.scratch import Outcome, Scratch
from support import ROOT

VERDICTS = {Outcome.FAILED: "caught", Outcome.PASSED: "SURVIVED", Outcome.NOT_RUN: "NOT TRIED"}


def chosen_faults():
    parser = argparse.ArgumentParser(prog="python -m mutation", description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="faults, with wildcards")
    patterns = parser.parse_args().names
    for pattern in patterns:
        if not any(fnmatch.fnmatch(fault.name, pattern) for fault in FAULTS):
            parser.error(f"no fault is named {pattern!r}")
    return [f for f in FAULTS if any(fnmatch.fnmatch(f.name, pattern) for pattern in patterns)]


def main():
    faults = chosen_faults()
    folder = Path(os.environ.get("GFGEN_BUILD_DIR", ROOT / "build")).resolve() / "mutants"
    scratch = Scratch(folder)
    scratch.update()
    without_fault = functools.cache(scratch.run)
    caught = 0
    for fault in faults:
        result = without_fault(fault.test)
        verdict = f"NOT TRIED: without the fault, its test {result.outcome.value}"
        if result.outcome is Outcome.PASSED:
            with scratch.planted(fault):
                result = scratch.run(fault.test)
            verdict = VERDICTS[result.outcome]
            caught += result.outcome is Outcome.FAILED
        (folder / f"{fault.name}.log").write_text(result.output)
        print(f"{fault.name:40} {verdict}", flush=True)
    print(f"{caught} of {len(faults)} faults caught; each test's output is in {folder}")
    return 0 if caught == len(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
