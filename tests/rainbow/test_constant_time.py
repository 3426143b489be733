"""No branch and no address depends on a secret, in key generation or signing, on any back end.

valgrind checks the machine code of the back ends that it can run. The AVX-512, GFNI and VAES code
is checked under MemorySanitizer with stand_ins.h, on any CPU that has AVX2.
"""

import shutil
from dataclasses import dataclass

import pytest

from rainbow.building import (
    CORE_FIELDS,
    HERE,
    INCLUDES,
    built_fields,
    compile_all,
    compile_fields,
    library_sources,
)
from rainbow.known_answers import RECORDS
from support import ROOT
from support.machines import NATIVE, WIDE_BACKENDS
from support.process import run
from support.toolchains import GCC, Toolchain

LEAK = 99
CHECKED = ["-DMPKC_CHECK_CONSTANT_TIME"]
WATCH_THE_HEAP = ["-Wl,--wrap=malloc,--wrap=free"]
STAND_INS = (
    "-mavx2",
    "-maes",
    "-mpclmul",
    "-gline-tables-only",
    "-gdwarf-4",
    "-include",
    str(HERE / "stand_ins.h"),
)

# Every field, family and kind of key.
SCHEMES = [
    "uov-r3-Is-pkc+skc",
    "uov-r3-Ip-classic",
    "rainbow-16-6-4-4",
    "rainbow-16-20-18-16-compressed",
    "rainbow-16-9-7-5",
    "rainbow-256-28-20-33-cyclic",
    "rainbow-256-9-8-7-compressed-hybrid1",
    "rainbow-256-3-2-130-aes",  # too long for the elimination that keeps a row in vectors
    "rainbow-16-4-130-2",
]
GF31_SCHEMES = ["rainbow-31-9-7-12", "rainbow-31-3-2-67"]
PLAIN_BACKENDS = [backend for backend in NATIVE.backends if backend not in WIDE_BACKENDS]
needs_avx2 = pytest.mark.skipif("avx2" not in NATIVE.backends, reason="stand-ins need AVX2")


@dataclass(frozen=True)
class Checker:
    name: str
    toolchain: Toolchain
    launcher: tuple = ("valgrind", "--quiet", f"--error-exitcode={LEAK}")

    def __str__(self):
        return self.name

    def fields(self, workshop, project):
        if self is MACHINE_CODE:
            return built_fields(project)
        return compile_fields(workshop, self.toolchain)

    def build(self, workshop, sources, fields):
        objects = compile_all(
            workshop, [HERE / "constant_time.c", *sources], self.toolchain, CHECKED
        )
        linker = Toolchain("linker", self.toolchain.cc, "", self.link_flags)
        return workshop.link(objects + fields, linker, flags=[*WATCH_THE_HEAP, "-lcrypto"])

    @property
    def link_flags(self):
        return tuple(flag for flag in self.toolchain.flags if flag.startswith("-fsanitize"))

    @property
    def sources(self):
        return library_sources(openssl=self is not SANITIZER)

    def run(self, program, backend, schemes):
        env = {"MSAN_OPTIONS": f"exitcode={LEAK}"}
        return run(*self.launcher, program, backend, *schemes, check=False, env=env)


MACHINE_CODE = Checker("valgrind", GCC)
SOURCE = Checker("valgrind-stand-ins", Toolchain("stand-ins", "clang", "", ("-O1", *STAND_INS)))
SANITIZER = Checker(
    "msan-stand-ins",
    Toolchain("msan", "clang", "", ("-O1", "-fsanitize=memory", "-DMEMORY_SANITIZER", *STAND_INS)),
    launcher=(),
)


def check(checker, workshop, project, backend, schemes):
    program = checker.build(workshop, checker.sources, checker.fields(workshop, project))
    result = checker.run(program, backend, schemes)
    assert result.returncode == 0, result.stderr[:5000]
    assert result.stdout.splitlines() == [f"{backend} {scheme}" for scheme in schemes]


@pytest.mark.parametrize("backend", PLAIN_BACKENDS)
def test_machine_code(workshop, project, backend):
    check(MACHINE_CODE, workshop, project, backend, SCHEMES)


@needs_avx2
@pytest.mark.parametrize(
    "checker", [SANITIZER, pytest.param(SOURCE, marks=pytest.mark.full)], ids=str
)
@pytest.mark.parametrize("backend", WIDE_BACKENDS)
def test_wide_back_ends(workshop, project, checker, backend):
    check(checker, workshop, project, backend, SCHEMES)


@pytest.mark.parametrize(
    "scheme",
    [
        "tts-256-20-28",
        "pflash-16-62-40",
        "gui-4-120",
        pytest.param("pflash-16-96-64", marks=pytest.mark.full),
        pytest.param("pflash-16-192-128", marks=pytest.mark.full),
        pytest.param("gui-2-240", marks=pytest.mark.full),
    ],
)
def test_machine_code_of_the_research_schemes(workshop, project, scheme):
    check(MACHINE_CODE, workshop, project, PLAIN_BACKENDS[0], [scheme])


@pytest.mark.parametrize("backend", PLAIN_BACKENDS)
def test_machine_code_over_gf31(workshop, project, backend):
    check(MACHINE_CODE, workshop, project, backend, GF31_SCHEMES)


@needs_avx2
@pytest.mark.full
@pytest.mark.parametrize("backend", WIDE_BACKENDS)
def test_wide_back_ends_over_gf31(workshop, backend):
    fields = compile_fields(workshop, SANITIZER.toolchain, ["rainbow_gf256", "rainbow_gf31"])
    program = SANITIZER.build(workshop, SANITIZER.sources, fields)
    result = SANITIZER.run(program, backend, GF31_SCHEMES)
    assert result.returncode == 0, result.stderr[:5000]
    assert result.stdout.splitlines() == [f"{backend} {scheme}" for scheme in GF31_SCHEMES]


@pytest.mark.full
def test_machine_code_of_every_scheme(workshop, project):
    check(MACHINE_CODE, workshop, project, PLAIN_BACKENDS[0], list(RECORDS))


def planted(path, folder, old, new):
    """A copy of the file in the folder, with a change."""
    text = path.read_text()
    assert text.count(old) == 1
    (folder / path.name).write_text(text.replace(old, new))
    return folder / path.name


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        pytest.param("forms.c", "MPKC_DECLASSIFY(&singular, sizeof singular);", "", id="branch"),
        pytest.param(
            "layers_sign.c",
            "    invert_t(&signing);",
            "static volatile char table[256]; table[signature[0]]++; invert_t(&signing);",
            id="address",
        ),
        pytest.param("secret.c", "    rainbow_wipe(memory, len);", "    (void)len;", id="no-wipe"),
    ],
)
@pytest.mark.parametrize(
    ("checker", "backend"),
    [(MACHINE_CODE, PLAIN_BACKENDS[0]), pytest.param(SANITIZER, "avx512-gfni", marks=needs_avx2)],
    ids=str,
)
def test_a_leak_in_the_library_is_found(
    workshop, project, tmp_path, checker, backend, file, old, new
):
    sources = [planted(s, tmp_path, old, new) if s.name == file else s for s in checker.sources]
    program = checker.build(workshop, sources, checker.fields(workshop, project))
    result = checker.run(program, backend, ["rainbow-16-6-4-4"])
    assert result.returncode == LEAK, result.stderr


@needs_avx2
@pytest.mark.full
@pytest.mark.parametrize("checker", [SOURCE, SANITIZER], ids=str)
def test_a_leak_in_a_gfni_kernel_is_found(workshop, project, tmp_path, checker):
    """The pivot's inverse comes from a table, as is usual in code that is not constant-time."""
    field = "rainbow_gf256_aes"
    copy = shutil.copytree(ROOT / "generated" / field, tmp_path / field)
    start = "GFGEN_INLINE vec small_inverse(vec x) {"
    planted(
        copy / "src/matrix_small_by_gfni.h",
        copy / "src",
        start,
        f"{start} return v_splat8(matrix_inverses[v_first64(x) & 255]);",
    )
    fields = checker.fields(workshop, project)
    fields[CORE_FIELDS.index(field)] = workshop.compile(
        copy / f"{field}.c", checker.toolchain, INCLUDES
    )
    program = checker.build(workshop, checker.sources, fields)
    schemes = ["rainbow-256-9-8-7-aes"]
    assert checker.run(program, "avx512-gfni", schemes).returncode == LEAK
    assert checker.run(program, "avx512", schemes).returncode == 0
