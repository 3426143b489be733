"""Libraries of odd characteristic against the Python model, on each compiler and machine."""

import re

import pytest

from generated.harness import check_instructions, check_library, check_operations, check_selftest
from odd.fields import FIELDS, every_field, spec_of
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
from support.process import run
from support.toolchains import CLANG, GCC, SANITIZERS, gcc_for

# Between them, these take each way in which the families keep their sums.
WITH_FAMILIES = ["p31", "p61", "p127", "p251", "p3329", "p65521", "gf9"]


def with_families(workshop, name):
    return workshop.generate(spec_of(name, families=True))


def library_of(workshop, name):
    """p31 is compiled only once, with every family."""
    return workshop.generate(spec_of(name, families=name == "p31"))


@pytest.mark.parametrize("name", every_field(quick=["p31", "p251", "p3329", "cubic31"]))
def test_gcc(workshop, name):
    library = library_of(workshop, name)
    check_library(workshop, library, NATIVE)
    check_operations(workshop, library)


@pytest.mark.full
@pytest.mark.parametrize("name", FIELDS)
def test_clang(workshop, name):
    library = library_of(workshop, name)
    check_selftest(workshop, library, CLANG)
    check_operations(workshop, library, CLANG)


@pytest.mark.parametrize("name", ["nested6", f"m{2**64 - 59}"])
def test_families_on_the_best_back_end(workshop, name):
    library = workshop.generate(spec_of(name, families=True), BEST_AND_PORTABLE)
    check_selftest(workshop, library, GCC.light, backends=NATIVE.backends[:1])


@pytest.mark.full
@pytest.mark.parametrize("name", FIELDS)
def test_families_under_the_sanitizers(workshop, name):
    library = with_families(workshop, name)
    check_selftest(workshop, library, SANITIZERS)
    check_operations(workshop, library, SANITIZERS)


def test_no_kernel_of_gf31_passes_the_end_of_an_operand(workshop):
    best = NATIVE.backends[:1]
    library = workshop.generate(spec_of("p31", families=True), best)
    check_selftest(workshop, library, SANITIZERS, backends=best)


@pytest.mark.parametrize("name", every_field(quick=["p31", "p3329"]))
def test_neon(workshop, name):
    library = library_of(workshop, name)
    check_selftest(workshop, library, machine=NEON, backends=["neon"])
    check_operations(workshop, library, machine=NEON, backends=["neon"])
    check_instructions(workshop, library, NEON)


@needs_tigerlake
@pytest.mark.parametrize("name", every_field(quick=["p31", "cubic31"]))
def test_emulated_avx512(workshop, name):
    cases = ["every sample*,long vectors"]
    check_operations(workshop, library_of(workshop, name), GCC, TIGERLAKE, SHARES[TIGERLAKE], cases)


@pytest.mark.parametrize("p", [13, 61])
def test_tables_across_the_lanes_of_vbmi(workshop, p):
    """The largest primes whose tables fit in one lane, and in a whole vector."""
    library = workshop.generate(f"{{name: f, kind: prime, p: {p}}}", ("avx512-gfni", "portable"))
    check_selftest(workshop, library, machine=TIGERLAKE, backends=["avx512-gfni"], sample=8)


@pytest.mark.full
@pytest.mark.parametrize("machine", SHARES, ids=str)
@pytest.mark.parametrize("name", WITH_FAMILIES)
def test_families_on_every_back_end(workshop, name, machine):
    check_library(workshop, with_families(workshop, name), machine)


@pytest.mark.full
@pytest.mark.parametrize("name", WITH_FAMILIES)
def test_families_from_clang(workshop, name):
    check_selftest(workshop, with_families(workshop, name), CLANG)


@pytest.mark.full
@pytest.mark.parametrize("machine", [*X86_LADDER, SKYLAKE], ids=str)
@pytest.mark.parametrize("name", ["p31", "p3329", "cubic31"])
def test_older_x86(workshop, name, machine):
    library = library_of(workshop, name)
    check_operations(workshop, library, None, machine, machine.backends[:1], ["every sample*"])


# ---- Constant time


@pytest.mark.parametrize("architecture", ["x86_64", "aarch64"])
@pytest.mark.parametrize(
    "name",
    ["p3329", *(pytest.param(f"p{p}", marks=pytest.mark.full) for p in (2**32 - 5, 2**64 - 59))],
)
def test_the_core_has_no_division_instruction(workshop, architecture, name):
    """Its time depends on its operands, which Valgrind does not see."""
    toolchain = gcc_for(architecture)
    compiled = workshop.library_object(library_of(workshop, name), toolchain)
    code = run(toolchain.cc.replace("gcc", "objdump"), "-d", "--no-show-raw-insn", compiled).stdout
    mnemonics = set(re.findall(r"(?m)^ *[0-9a-f]+:\s+(\w+)", code))
    assert any("mul" in mnemonic for mnemonic in mnemonics)
    assert [mnemonic for mnemonic in mnemonics if "div" in mnemonic] == []


# ---- The self-test at the worst case


@pytest.mark.parametrize("name", ["p31", pytest.param("p3329", marks=pytest.mark.full)])
def test_the_self_test_finds_sums_that_grow_too_long(workshop, tmp_path, name):
    run("cp", "-r", f"{workshop.generate(spec_of(name), ('portable',)).folder}/.", tmp_path)
    path = tmp_path / f"{name}.c"
    safe = re.search(r"SAFE_PRODUCTS \(\(size_t\)(\d+)\)", path.read_text())
    too_many = {"p31": 74, "p3329": 388}[name]  # the first even count that overflows from zero
    path.write_text(path.read_text().replace(safe[0], f"SAFE_PRODUCTS {too_many}U"))
    run(GCC.cc, "-O0", tmp_path / f"{name}.c", tmp_path / "check/selftest.c", "-o", tmp_path / "t")
    output = run(tmp_path / "t", check=False).stdout
    assert output == "portable: FAILED vec_dot of the largest elements, in variant portable\n"
