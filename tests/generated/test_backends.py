"""Which back end a library chooses, and how a program or its user picks another."""

import pytest

from generated.harness import c_program, check_selftest
from support.machines import BACKENDS, NATIVE, NEON, SKYLAKE, TIGERLAKE, X86_LADDER

FIELD = "gf2_8_raid"
BUILT_IN = {
    "x86_64": [name for name in BACKENDS if name != "neon"],
    "aarch64": ["neon", "portable"],
}


def selection(workshop, *names, spec=FIELD, machine=NATIVE, env=None):
    """The first choice, and for each name [name, "set" or "refused", the back end after it]."""
    program = c_program(workshop, "selection.c", workshop.generate(spec), machine=machine)
    chosen, *attempts = machine.run(program, *names, env=env).stdout.splitlines()
    return chosen, [line.split(":") for line in attempts]


@pytest.mark.parametrize("machine", [NATIVE, NEON, *X86_LADDER, SKYLAKE, TIGERLAKE], ids=str)
def test_the_best_is_chosen_and_only_what_the_cpu_has_can_be_set(workshop, machine):
    chosen, attempts = selection(workshop, machine=machine)
    assert chosen == machine.backends[0]
    assert attempts == [
        [name, "set", name] if name in machine.backends else [name, "refused", chosen]
        for name in BUILT_IN[machine.architecture]
    ]


def test_an_unknown_name_is_refused_and_changes_nothing(workshop):
    names = ["", "avx", "portable2", "PORTABLE", "port", "x" * 300]
    _, attempts = selection(workshop, "portable", *names)
    assert attempts[1:] == [[name, "refused", "portable"] for name in names]


@pytest.mark.parametrize("backend", NATIVE.backends)
def test_the_environment_names_the_back_end(workshop, backend):
    best = NATIVE.backends[0]
    chosen, attempts = selection(workshop, best, env={"GFGEN_BACKEND": backend})
    assert chosen == backend
    assert attempts == [[best, "set", best]]


@pytest.mark.parametrize("value", ["", "fastest", "avx2", "neon"])
def test_the_environment_cannot_force_what_the_cpu_lacks(workshop, value):
    nehalem = X86_LADDER[1]
    chosen, _ = selection(workshop, machine=nehalem, env={"GFGEN_BACKEND": value})
    assert chosen == "ssse3"


@pytest.mark.parametrize("machine", [X86_LADDER[-1], NEON], ids=str)
def test_a_spec_limits_the_back_ends_but_keeps_portable(workshop, machine):
    spec = "{name: few, kind: polynomial, modulus: 0x11d, backends: [ssse3]}"
    expected = ["ssse3", "portable"] if machine.architecture == "x86_64" else ["portable"]
    chosen, attempts = selection(workshop, spec=spec, machine=machine)
    assert chosen == expected[0]
    assert [name for name, *_ in attempts] == expected


def test_the_selftest_reports_what_it_could_not_run(workshop):
    nehalem = X86_LADDER[1]
    library = workshop.generate(FIELD)
    check_selftest(workshop, library, machine=nehalem)
    lines = nehalem.run(workshop.selftest(library, machine=nehalem)).stdout.splitlines()
    not_run = {line.partition(":")[0] for line in lines if ": not run" in line}
    assert not_run >= {"avx2", "avx2-gfni", "avx512", "avx512-gfni"}
