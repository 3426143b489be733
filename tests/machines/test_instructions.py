"""No function holds an instruction beyond the CPU features that are checked before it runs."""

import pytest

from generated.fields import REPRESENTATIVE
from machines.instructions import BASELINE, unchecked
from support import ROOT
from support.toolchains import CLANG, RECENT_CLANG, clang_for, gcc_for

AES_FEATURES = {
    "aesni": ("SSSE3", "AES"),
    "vaes256": ("AVX2", "AES", "VAES"),
    "vaes512": ("AVX2", "AVX512", "AES", "VAES"),
    "armv8": ("AES",),
    "aes_expand": ("SSSE3", "AES"),
}
APPLICATIONS_FIELDS = sorted(path.parent.name for path in ROOT.glob("generated/*/*.c"))


@pytest.mark.parametrize("field", APPLICATIONS_FIELDS)
def test_the_applications_fields(project, field):
    assert unchecked(project.field_object(field)) == {}


@pytest.mark.parametrize("architecture", BASELINE)
def test_aes(workshop, architecture):
    source = ROOT / "tests/rainbow/aes_engines.c"
    machine_code = workshop.compile(source, gcc_for(architecture), [ROOT / "lib"])
    assert unchecked(machine_code, architecture, AES_FEATURES) == {}


@pytest.mark.full
@pytest.mark.parametrize("architecture", BASELINE)
@pytest.mark.parametrize("clang", [CLANG, RECENT_CLANG], ids=str)
@pytest.mark.parametrize("name", [*REPRESENTATIVE, "gf31"])
def test_fields_from_clang(workshop, name, clang, architecture):
    """`check_library` does this for gcc, with every field and family."""
    toolchain = clang_for(architecture, clang.require())
    machine_code = workshop.library_object(workshop.generate(name), toolchain)
    assert unchecked(machine_code, architecture) == {}


def test_a_planted_instruction_is_found(workshop):
    source = 'void planted_avx2(void) { __asm__("vpxor %ymm0, %ymm0, %ymm0; kmovb %k1, %eax"); }\n'
    machine_code = workshop.compile(workshop.file("planted.c", source), gcc_for("x86_64"))
    (complaint,) = unchecked(machine_code, "x86_64")["avx2"]
    assert "kmovb" in complaint
