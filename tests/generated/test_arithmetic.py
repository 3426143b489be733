"""Generated libraries against the Python model, with each compiler and on each machine."""

import pytest

from generated.fields import QUICK_BUNDLED, QUICK_UNUSUAL, REPRESENTATIVE, every_field, spec_of
from generated.harness import check_instructions, check_library, check_operations, check_selftest
from support.machines import (
    BEST_AND_PORTABLE,
    NATIVE,
    NEON,
    SHARES,
    SKYLAKE,
    TIGERLAKE,
    X86_LADDER,
    needs_tigerlake,
)
from support.toolchains import CLANG, GCC, SANITIZERS


@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_gcc(workshop, spec):
    library = workshop.generate(spec)
    check_library(workshop, library, NATIVE)
    check_operations(workshop, library)


@pytest.mark.parametrize(
    "name", [n for n in QUICK_BUNDLED + QUICK_UNUSUAL if n not in REPRESENTATIVE]
)
def test_other_fields_on_the_best_and_the_portable_back_end(workshop, name):
    library = workshop.generate(spec_of(name), BEST_AND_PORTABLE)
    check_selftest(workshop, library, GCC.light, backends=BEST_AND_PORTABLE)
    check_operations(workshop, library, GCC.light, backends=BEST_AND_PORTABLE)


@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_clang(workshop, spec):
    library = workshop.generate(spec)
    check_selftest(workshop, library, CLANG)
    check_operations(workshop, library, CLANG)


@pytest.mark.parametrize("spec", every_field(quick=["gf2_4_tower", "gf2_32_tower", "gf2_128"]))
def test_sanitizers(workshop, spec):
    library = workshop.generate(spec)
    check_selftest(workshop, library, SANITIZERS)
    check_operations(workshop, library, SANITIZERS)


def test_sanitizers_where_an_element_is_no_power_of_two_bytes(workshop):
    """Only then does a buffer's length not halve evenly, as in the tree of vec_inv."""
    library = workshop.generate("gf2_163_nist", ("portable",))
    check_selftest(workshop, library, SANITIZERS, backends=["portable"])


@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_neon(workshop, spec):
    library = workshop.generate(spec)
    check_selftest(workshop, library, machine=NEON, backends=["neon"])
    check_operations(workshop, library, machine=NEON, backends=["neon"])
    check_instructions(workshop, library, NEON)


@pytest.mark.parametrize("machine", X86_LADDER, ids=str)
@pytest.mark.parametrize("spec", every_field(quick=["gf2_32_tower", "gf2_128"]))
def test_older_x86(workshop, spec, machine):
    """Each takes a variant that a newer CPU passes over, and faults on what it lacks."""
    library = workshop.generate(spec)
    check_operations(workshop, library, None, machine, machine.backends[:1], ["every sample*"])


@needs_tigerlake
@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_emulated_avx512_and_gfni(workshop, spec):
    check_operations(workshop, workshop.generate(spec), GCC, TIGERLAKE, SHARES[TIGERLAKE])


@needs_tigerlake
@pytest.mark.parametrize("spec", every_field(quick=["gf2_32_tower", "gf2_128"]))
def test_emulated_from_clang(workshop, spec):
    """Some versions of clang miscompile GFNI unless the library works round them."""
    check_operations(workshop, workshop.generate(spec), CLANG, TIGERLAKE, SHARES[TIGERLAKE])


@pytest.mark.parametrize("spec", every_field(quick=["gf2_128"]))
def test_avx512_without_gfni(workshop, spec):
    """Skylake takes a variant that a newer CPU passes over, and faults on what it lacks."""
    check_operations(workshop, workshop.generate(spec), GCC, SKYLAKE, ["avx512"])


@pytest.mark.full
@pytest.mark.parametrize("name", REPRESENTATIVE)
def test_every_length_at_every_misalignment(workshop, name):
    check_operations(workshop, workshop.generate(spec_of(name)), cases=["[full]"])
