"""The library on every back end, short of memory, and under NTL."""

import functools
import resource
import subprocess
from pathlib import Path

import pytest

from gfgen.algebra import gf2x
from support import ROOT
from support.machines import NATIVE, NEON, SKYLAKE, TIGERLAKE, X86_LADDER
from support.process import run
from support.toolchains import GCC, HOST, SANITIZERS

HERE = Path(__file__).parent
APP = ROOT / "apps/polymul"
FIELDS = sorted(ROOT.glob("generated/polymul_*"))
INCLUDES = [APP / "include", ROOT / "apps", ROOT / "lib", *FIELDS]
x86_host = pytest.mark.skipif(HOST != "x86_64", reason="needs an x86-64 host")

TRANSFORMS = ("frobenius64", "frobenius128", "kronecker", "shells")
CASES = [
    *(("karatsuba", n, n) for n in (11, 16, 19, 24, 33, 64, 150, 277)),
    ("schoolbook", 201, 67),
    *((method, 500, 523) for method in TRANSFORMS),
    ("auto", 1126, 1127),
    ("auto", 5000, 450),
    ("frobenius64", 6600, 6601),
    ("shells", 7600, 7700),
]
# Between them, the shells end in every way that vectors of 64 bytes allow.
LONG_CASES = [("shells", 61000, 61001), ("shells", 2**17, 2**17), ("frobenius64", 70000, 70001)]


def mix(x):
    x = x * 0x9E3779B97F4A7C15 % 2**64
    return x ^ x >> 32


def digest_of(product, words):
    data = product.to_bytes(8 * words, "little")
    digest = 1
    for start in range(0, len(data), 8):
        digest = mix(digest ^ int.from_bytes(data[start : start + 8], "little"))
    return f"{digest:x}"


@functools.cache
def expected_digest(na, nb):
    """What driver.c prints, by Python's integers."""
    data = b"".join(mix(mix(i + 1)).to_bytes(8, "little") for i in range(na + nb))
    a, b = (int.from_bytes(part, "little") for part in (data[: 8 * na], data[8 * na :]))
    return digest_of(gf2x.mul(a, b), na + nb)


def arguments(cases):
    return [word for case in cases for word in case]


def check_driver(machine, driver, backend):
    result = machine.run(driver, *arguments(CASES), env={"GFGEN_BACKEND": backend})
    assert result.stdout.split() == [backend, *(expected_digest(na, nb) for _, na, nb in CASES)]


def built_libraries(project):
    folder = project.build("gfgen_gf2x") / "lib"
    project.build("gfgen_polymul")
    return [folder / "libgfgen-gf2x.a", folder / "libgfgen-polymul.a"]


def compiled_library(workshop, toolchain):
    fields = (folder / f"{folder.name}.c" for folder in FIELDS)
    sources = [*sorted(APP.glob("src/*.c")), *fields]
    return [workshop.compile(source, toolchain, INCLUDES) for source in sources]


@pytest.fixture(scope="module")
def driver(project, workshop):
    """Links the driver for a machine: with the project's own build, if that runs there."""

    def link(machine, toolchain=None):
        own = toolchain is None and machine.architecture == HOST
        toolchain = toolchain or machine.gcc
        library = built_libraries(project) if own else compiled_library(workshop, toolchain)
        main = workshop.compile(HERE / "driver.c", toolchain, INCLUDES)
        return workshop.link([main, *library], toolchain, machine)

    return link


@pytest.mark.parametrize("backend", NATIVE.backends[1:])
def test_other_native_backends(project, backend):
    program = project.build("polymul_test") / "tests/polymul_test"
    run(program, "[backend]", env={"GFGEN_BACKEND": backend})


@x86_host
@pytest.mark.parametrize(
    ("machine", "backend"),
    [
        *((machine, machine.backends[0]) for machine in (*X86_LADDER[1:], SKYLAKE)),
        *((TIGERLAKE, backend) for backend in TIGERLAKE.backends[:3]),
    ],
    ids=str,
)
def test_emulated_x86(driver, machine, backend):
    check_driver(machine, driver(machine), backend)


def test_neon(driver):
    check_driver(NEON, driver(NEON, NEON.gcc.light), "neon")


@pytest.mark.full
@pytest.mark.parametrize(
    ("machine", "backend"),
    [
        (NEON, "neon"),
        *(pytest.param(TIGERLAKE, name, marks=x86_host) for name in TIGERLAKE.backends[:3]),
    ],
    ids=str,
)
def test_long_products_on_emulated_machines(driver, machine, backend):
    by_karatsuba = arguments(("karatsuba", na, nb) for _, na, nb in LONG_CASES)
    _, *expected = run(driver(NATIVE), *by_karatsuba).stdout.split()
    result = machine.run(driver(machine), *arguments(LONG_CASES), env={"GFGEN_BACKEND": backend})
    assert result.stdout.split() == [backend, *expected]


@pytest.mark.full
def test_under_sanitizers(workshop):
    tests = [*sorted(HERE.glob("test_*.cpp")), APP / "tool/point_check.cpp"]
    flags = [f"-I{folder}" for folder in INCLUDES]
    library = compiled_library(workshop, SANITIZERS)
    run(workshop.catch_program(tests, library, SANITIZERS, flags=flags))


def test_a_failed_allocation_leaves_the_output_untouched(project, workshop):
    main = workshop.compile(HERE / "out_of_memory.c", GCC, INCLUDES)
    program = workshop.link([main, *built_libraries(project)])

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (96 << 20, 96 << 20))

    result = subprocess.run([program], capture_output=True, text=True, preexec_fn=limit_memory)
    assert (result.returncode, result.stdout) == (0, "")


def test_ntl_multiplies_by_polymul_after_relinking(project, workshop):
    main = workshop.compile(HERE / "ntl_product.cpp", GCC, flags=["-O0"])
    plain = workshop.link([main], flags=["-lntl"], cxx=True)
    relinked = workshop.link([main], flags=["-lntl", *built_libraries(project)], cxx=True)
    assert " T gf2x_mul\n" in run("nm", "-D", relinked).stdout
    assert run(relinked).stdout == run(plain).stdout != ""
