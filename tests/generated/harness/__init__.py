"""Programs that test any generated field through a table of its operations (adapter.h)."""

from pathlib import Path

from generated.harness.adapter import render_adapter
from machines.instructions import unchecked
from support.machines import NATIVE, SHARES, verdicts

HERE = Path(__file__).parent


def field_objects(workshop, library, toolchain):
    """The library and its adapter, compiled."""
    source = workshop.derived_file("adapter.c", library, lambda: render_adapter(library.spec))
    adapter = workshop.compile(source, toolchain, [HERE, library.folder])
    return [adapter, workshop.library_object(library, toolchain)]


def c_program(workshop, source, library, toolchain=None, machine=NATIVE):
    """One of this folder's C programs, for the library."""
    toolchain = toolchain or machine.gcc
    objects = field_objects(workshop, library, toolchain)
    return workshop.link([workshop.compile(HERE / source, toolchain), *objects], toolchain, machine)


def check_operations(workshop, library, toolchain=None, machine=NATIVE, backends=(), cases=()):
    """Runs the Catch2 tests (by default the usual cases, on all the machine's back ends)."""
    toolchain = toolchain or machine.gcc
    tests = [HERE / "test_operations.cpp", HERE / "trial.cpp"]
    objects = field_objects(workshop, library, toolchain)
    program = workshop.catch_program(tests, objects, toolchain, machine)
    env = {"TEST_BACKENDS": ",".join(backends or machine.backends)}
    assert "All tests passed" in machine.run(program, *cases, env=env).stdout


def check_selftest(workshop, library, toolchain=None, machine=NATIVE, backends=(), sample=1):
    """Runs the library's own self-test, which must pass each back end and not skip it.

    By default those are all that both the library and the machine have. One in `sample` of the
    lengths and shapes is tried.
    """
    backends = backends or [name for name in machine.backends if name in library.spec.backends]
    program = workshop.selftest(library, toolchain, machine)
    report = machine.run(program, f"--sample={sample}", *backends)
    assert verdicts(report) == [f"{name}: ok" for name in backends] != []


def check_instructions(workshop, library, machine):
    """No variant in gcc's build needs more of a CPU than is checked before it runs."""
    assert unchecked(workshop.library_object(library, machine.gcc), machine.architecture) == {}


def check_library(workshop, library, machine):
    """gcc's build passes the machine's share of the self-test, and suits older CPUs too."""
    check_selftest(workshop, library, machine=machine, backends=SHARES[machine])
    check_instructions(workshop, library, machine)
