"""A big-endian target is refused at compile time, with the reason."""

import pytest

from gfgen.cli import main
from support import ROOT
from support.machines import NEON
from support.process import run


def assert_refused(*command):
    result = run(*command, check=False)
    assert result.returncode != 0
    assert "gfgen needs a little-endian target" in result.stderr


@pytest.fixture
def big_endian(tmp_path):
    """The flags for big-endian AArch64. The C library lacks only a list of stubs for it."""
    (tmp_path / "libc/gnu").mkdir(parents=True)
    (tmp_path / "libc/gnu/stubs-lp64_be.h").touch()
    return ["-mbig-endian", "-Wfatal-errors", f"-I{tmp_path / 'libc'}"]


@pytest.mark.parametrize(
    "arguments",
    [["gf2_2_tower"], ["gf31", "--single-file"]],
    ids=["folder", "single file"],
)
def test_generated_code(tmp_path, big_endian, arguments):
    assert main([*arguments, "-o", str(tmp_path / "out")]) == 0
    assert_refused(NEON.gcc.cc, *big_endian, "-E", tmp_path / f"out/{arguments[0]}.c")


@pytest.mark.parametrize("application", ["raidq", "polymul", "rainbow"])
def test_every_field_of_an_application(big_endian, application):
    """Its library is linked with these, so neither it nor its tool can be built."""
    sources = sorted(ROOT.glob(f"generated/{application}_*/*.c"))
    assert sources
    for source in sources:
        assert_refused(NEON.gcc.cc, *big_endian, "-E", f"-I{ROOT / 'lib'}", source)


def test_the_applications_build_stops_before_it_compiles(tmp_path):
    options = [
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_SYSTEM_PROCESSOR=aarch64_be",
        f"-DCMAKE_C_COMPILER={NEON.gcc.cc}",
        "-DCMAKE_C_FLAGS=-mbig-endian",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    ]
    assert_refused("cmake", "-S", ROOT, "-B", tmp_path, *options)
