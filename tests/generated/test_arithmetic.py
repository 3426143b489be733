"""Generated libraries against the Python model, with each compiler and on each machine."""

import pytest

from generated.fields import BUNDLED, QUICK_UNUSUAL, REPRESENTATIVE, every_field, spec_of
from generated.harness import check_operations, check_selftest
from support.machines import NATIVE, NEON, TIGERLAKE, WIDE_BACKENDS, X86_LADDER
from support.toolchains import CLANG, GCC, HOST, SANITIZERS

NOT_ON_THIS_CPU = tuple(name for name in WIDE_BACKENDS if name not in NATIVE.backends)


@pytest.mark.parametrize("spec", every_field(quick=BUNDLED))
def test_gcc(workshop, spec):
    library = workshop.generate(spec)
    check_selftest(workshop, library)
    check_operations(workshop, library)


@pytest.mark.parametrize("name", QUICK_UNUSUAL)
def test_unusual_fields_on_this_cpu(workshop, name):
    library = workshop.generate(spec_of(name), NATIVE.backends)
    check_selftest(workshop, library)
    check_operations(workshop, library)


@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_clang(workshop, spec):
    library = workshop.generate(spec)
    check_selftest(workshop, library, CLANG)
    check_operations(workshop, library, CLANG)


@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_sanitizers(workshop, spec):
    library = workshop.generate(spec, NATIVE.backends)
    check_selftest(workshop, library, SANITIZERS)
    check_operations(workshop, library, SANITIZERS)


@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_neon(workshop, spec):
    library = workshop.generate(spec)
    check_selftest(workshop, library, machine=NEON, backends=["neon"])
    check_operations(workshop, library, machine=NEON, backends=["neon"])


@pytest.mark.parametrize("machine", X86_LADDER, ids=str)
@pytest.mark.parametrize("spec", every_field(quick=["gf2_32_tower", "gf2_128"]))
def test_older_x86(workshop, spec, machine):
    """qemu faults on an instruction that the model lacks, which a newer CPU would just run."""
    library = workshop.generate(spec)
    check_operations(workshop, library, None, machine, machine.backends[:1], ["every sample*"])


@pytest.mark.skipif(HOST != "x86_64", reason="the AVX-512 emulator needs an x86-64 host")
@pytest.mark.skipif(not NOT_ON_THIS_CPU, reason="this CPU runs every x86 back end itself")
@pytest.mark.parametrize("toolchain", [GCC, CLANG], ids=str)
@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_emulated_avx512_and_gfni(workshop, spec, toolchain):
    check_operations(workshop, workshop.generate(spec), toolchain, TIGERLAKE, NOT_ON_THIS_CPU)


@pytest.mark.full
@pytest.mark.parametrize("name", REPRESENTATIVE)
def test_every_length_at_every_misalignment(workshop, name):
    check_operations(workshop, workshop.generate(spec_of(name)), cases=["[full]"])
