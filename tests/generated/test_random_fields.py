"""Fields that nobody has tried come out right. The self-test holds the Python model's answers.

This CPU runs all of it. Emulators run the other back ends on a sample of its lengths and shapes,
which differs from seed to seed.
"""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from generated.random_outlines import SEEDS
from generated.random_specs import random_spec
from machines.instructions import unchecked
from support.machines import NATIVE, NEON, TIGERLAKE, X86_LADDER, verdicts
from support.toolchains import CLANG, GCC, HOST, gcc_for
from support.workshop import Workshop

QUICK_SEEDS = (2, 3)
SAMPLE = "--sample=16"

# Seven, which shares no factor with the turns that the kinds of field take.
COMPILERS = (
    *((GCC, "-O1"), (CLANG, "-O1"), (GCC, "-O2"), (CLANG, "-O1")),
    *((CLANG, "-O2"), (GCC, "-O1"), (CLANG, "-Os")),
)

HASWELL = X86_LADDER[-1]


def toolchain_for(seed, architecture):
    """Bochs needs optimised code. qemu does not, so most cross builds are light."""
    compiler, level = COMPILERS[seed % len(COMPILERS)]
    if architecture == HOST:
        return replace(compiler, flags=(level,))
    return gcc_for(architecture) if level == "-O2" else gcc_for(architecture).light


def emulated_runs():
    """Machines, each with its back ends. Where there is no Bochs, qemu does what it can."""
    for machine in (TIGERLAKE if TIGERLAKE.available else HASWELL, NEON):
        if missing := [name for name in machine.backends if name not in NATIVE.backends]:
            yield machine, missing


def expect_passes(machine, program, backends, *options):
    report = machine.run(program, *options, *backends)
    assert verdicts(report) == [f"{name}: ok" for name in backends]


@pytest.mark.parametrize(
    "seed",
    [pytest.param(seed, marks=() if seed in QUICK_SEEDS else pytest.mark.full) for seed in SEEDS],
)
def test_a_random_field_agrees_with_its_model(workshop, seed):
    text, field = random_spec(seed)
    print(text)
    folder = workshop.product(f"random{seed}", Path.mkdir)
    own = Workshop(folder)
    library = own.generate(text)
    assert library.spec.field == field

    def selftest(machine):
        toolchain = toolchain_for(seed, machine.architecture)
        intrinsics = workshop.parsed_intrinsics(toolchain)
        objects = [
            own.compile(library.source, toolchain, [library.folder], intrinsics),
            own.compile(library.folder / "check/selftest.c", toolchain, [library.folder]),
        ]
        assert unchecked(objects[0], machine.architecture) == {}
        return own.link(objects, toolchain, machine)

    expect_passes(NATIVE, selftest(NATIVE), NATIVE.backends)
    for machine, backends in emulated_runs():
        expect_passes(machine, selftest(machine), backends, SAMPLE)
    shutil.rmtree(folder)  # all seeds together would leave gigabytes
