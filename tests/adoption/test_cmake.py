"""find_package(gfgen) and gfgen_add_field()."""

import shutil
import sys

import pytest

import gfgen
from support import ROOT
from support.machines import NEON
from support.process import run
from support.user import FROM_CHECKOUT, MAIN, UserProject, spec

FIND = "find_package(gfgen REQUIRED)"
OVER_BASE = "{name: mine, kind: basis, over: %s, basis: [1, 2, 4, 8, 16, 32, 64, 128], %s}"


@pytest.fixture
def user(tmp_path, user_env):
    return UserProject(tmp_path, user_env)


def did_nothing(result):
    return not any(word in result.stdout for word in ("gfgen: generated", "Building C"))


def test_gen_names_the_package(user_env):
    assert run("gen", "--cmake-dir", env=user_env).stdout == f"{ROOT / 'cmake'}\n"


@pytest.mark.parametrize(
    "generator", ["Ninja", pytest.param("Unix Makefiles", marks=pytest.mark.full)]
)
def test_it_regenerates_when_a_spec_changes_and_only_then(user, generator):
    user.with_field(FIND)
    user.write("field.yaml", OVER_BASE % ("specs/base.yaml", "backends: [portable]"))
    user.write("specs/base.yaml", spec("0x11d"))
    assert "gfgen: generated mine" in user.configure(FROM_CHECKOUT, "-G", generator).stdout
    assert user.output() == "1d"

    assert "Configuring" not in user.build().stdout
    assert did_nothing(user.configure()) and did_nothing(user.build())
    user.write("specs/base.yaml", spec("0x11d"))
    assert did_nothing(user.build())

    user.write("specs/base.yaml", spec("0x11b"))
    assert user.output() == "1b"

    user.write("specs/base.yaml", spec("0x11c"))
    for _ in range(2):
        failed = user.build(check=False)
        assert failed.returncode != 0
        assert "base.yaml:1: modulus 0x11c" in failed.stdout + failed.stderr

    # The file that it no longer refers to may go.
    user.write("field.yaml", spec("0x12d"))
    (user.source / "specs/base.yaml").unlink()
    assert user.output() == "2d"


@pytest.mark.full
def test_a_renamed_field_and_deleted_output(user):
    user.with_field(FIND)
    user.configure(FROM_CHECKOUT)
    user.build()
    shutil.rmtree(user.binary / "gfgen-fields")
    assert user.output() == "1d"
    user.write("field.yaml", spec("0x11b").replace("mine", "other"))
    failed = user.build(check=False)
    assert "mine.h" in failed.stdout + failed.stderr
    user.write("main.c", MAIN.replace("mine", "other"))
    assert user.output() == "1b"


def test_python_specs_and_bundled_names(user):
    user.write("moduli.py", "MODULUS = 0x11B\n")
    user.write(
        "fields.py",
        "import gfgen, moduli\n"
        "fields = [gfgen.polynomial(name=n, modulus=moduli.MODULUS, backends=[]) for n in 'ab']\n",
    )
    user.lists(
        FIND,
        "gfgen_add_field(pair SHARED SPEC fields.py)",
        "gfgen_add_field(aes OBJECT SPEC gf2_8_aes)",
        "get_target_property(folder aes GFGEN_INCLUDE_DIR)",
        'file(COPY "${folder}/" DESTINATION copied)',
    )
    printed = user.configure(FROM_CHECKOUT).stdout
    assert all(f"generated {name}\n" in printed for name in ("a", "b", "gf2_8_aes"))
    headers = {path.name for path in (user.binary / "copied").iterdir()}
    assert headers == {"gf2_8_aes.h", "gf2_8_aes.hpp"}

    user.write("moduli.py", "MODULUS = 0x11D\n")
    printed = user.configure().stdout
    assert "generated a\n" in printed and "gf2_8_aes" not in printed


def test_a_header_that_includes_another(user):
    user.with_field(FIND)
    user.write("field.yaml", spec("0x11d").replace("}", ", kernels: [matrix]}"))
    user.configure(FROM_CHECKOUT)
    assert user.output() == "1d"


def test_a_cxx_project_that_cross_compiles(user):
    user.with_field(FIND, main="main.cpp", languages="CXX")
    user.configure(
        FROM_CHECKOUT,
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
        f"-DCMAKE_C_COMPILER={NEON.gcc.cc}",
        f"-DCMAKE_CXX_COMPILER={NEON.gcc.cxx}",
        "-DCMAKE_EXE_LINKER_FLAGS=-static",
        f"-DCMAKE_FIND_ROOT_PATH={user.source}",
        "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY",
    )
    user.build()
    assert NEON.run(user.binary / "app").stdout == "1d"


def test_refusals(user):
    user.write("field.yaml", spec("0x11d"))
    user.write("a;b.yaml", spec("0x11d"))
    user.write("list.yaml", OVER_BASE % ("a;b.yaml", "backends: []"))
    major, minor, _ = gfgen.__version__.split(".")
    for lines, cause in [
        ([FIND, "gfgen_add_field(f field.yaml)"], "Usage: gfgen_add_field"),
        ([FIND, "gfgen_add_field(f SPEC field.yaml other.yaml)"], "Usage: gfgen_add_field"),
        ([FIND, "gfgen_add_field(f SPEC feild.yaml)"], "'feild.yaml' is not a bundled field"),
        ([FIND, "gfgen_add_field(f SPEC list.yaml)"], "CMake cannot watch"),
        (["find_package(gfgen REQUIRED COMPONENTS raidq)"], "The Python package has no raidq"),
        ([f"find_package(gfgen {major}.{int(minor) + 1} REQUIRED)"], gfgen.__version__),
    ]:
        user.lists(*lines)
        result = user.configure(FROM_CHECKOUT, check=False)
        assert result.returncode != 0
        assert cause in " ".join(result.stderr.split())
        assert "Traceback" not in result.stderr


def test_a_python_without_the_dependencies_is_named(user, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare")
    user.with_field(FIND)
    option = f"-DGFGEN_PYTHON={tmp_path}/bare/bin/python"
    result = user.configure(FROM_CHECKOUT, option, check=False)
    assert "bare/bin/python: it lacks click, jinja2, ruamel.yaml" in result.stderr
