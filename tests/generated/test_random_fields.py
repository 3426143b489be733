"""Fields that nobody has tried come out right. The self-test holds the Python model's answers.

This CPU runs all of it. Emulators run the other back ends on a sample of its lengths and shapes,
which differs from seed to seed.
"""

import functools
import shutil
from dataclasses import replace

import pytest

from generated.random_outlines import SEEDS
from generated.random_specs import random_spec
from support.machines import NATIVE, NEON, SKYLAKE, TIGERLAKE, X86_LADDER
from support.process import run
from support.toolchains import CLANG, GCC, HOST, gcc_for
from support.workshop import Workshop

QUICK_SEEDS = (2, 3)
SAMPLE = "--sample=12"

# Seven, which shares no factor with the turns that the kinds of field take.
COMPILERS = (
    *((GCC, "-O1"), (CLANG, "-O1"), (GCC, "-O2"), (GCC, "-O1")),
    *((CLANG, "-O2"), (GCC, "-Os"), (CLANG, "-O1")),
)
INTRINSICS = {"x86_64": "immintrin.h", "aarch64": "arm_neon.h"}

# A back end has other kernels on a CPU without some carry-less product. These take turns.
_, NEHALEM, _, HASWELL = X86_LADDER
OLDER_CPUS = ((NEHALEM, "ssse3"), (HASWELL, "avx2"), (SKYLAKE, "avx512"))


@pytest.fixture(scope="module")
def precompiled(tmp_path_factory):
    """Gives a toolchain the intrinsics ready parsed, which saves a tenth of a seed's time."""

    @functools.cache
    def with_header(toolchain):
        header = tmp_path_factory.mktemp("intrinsics") / "intrinsics.h"
        header.write_text(f"#include <{INTRINSICS[toolchain.architecture]}>\n")
        command = [toolchain.cc, "-std=gnu11", *toolchain.flags, "-x", "c-header", header]
        run(*command, "-o", f"{header}.gch")
        return ["-include", header]

    return with_header


def toolchain_for(seed, architecture):
    compiler, level = COMPILERS[seed % len(COMPILERS)]
    return replace(compiler if architecture == HOST else gcc_for(architecture), flags=(level,))


def expect_passes(machine, program, backends, *options):
    report = machine.run(program, *options, *backends).stdout
    assert report.splitlines() == [f"{name}: ok" for name in backends]


@pytest.mark.parametrize(
    "seed",
    [pytest.param(seed, marks=() if seed in QUICK_SEEDS else pytest.mark.full) for seed in SEEDS],
)
def test_a_random_field_agrees_with_its_model(precompiled, tmp_path, seed):
    text, field = random_spec(seed)
    print(text)
    workshop = Workshop(tmp_path)
    library = workshop.generate(text)
    assert library.spec.field == field

    def selftest(machine):
        toolchain = toolchain_for(seed, machine.architecture)
        objects = [
            workshop.compile(library.source, toolchain, [library.folder], precompiled(toolchain)),
            workshop.compile(library.folder / "check/selftest.c", toolchain, [library.folder]),
        ]
        return workshop.link(objects, toolchain, machine)

    expect_passes(NATIVE, selftest(NATIVE), NATIVE.backends)
    # Bochs needs an x86-64 host; elsewhere qemu runs as many x86 back ends as it can.
    for machine in (TIGERLAKE if HOST == "x86_64" else HASWELL, NEON):
        if missing := [name for name in machine.backends if name not in NATIVE.backends]:
            expect_passes(machine, selftest(machine), missing, SAMPLE)
    machine, backend = OLDER_CPUS[seed % (len(OLDER_CPUS) if HOST == "x86_64" else 2)]
    expect_passes(machine, selftest(machine), [backend], SAMPLE)
    shutil.rmtree(tmp_path)  # all seeds together would leave gigabytes
