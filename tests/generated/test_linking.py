"""Generated libraries as parts of someone else's program."""

import pytest

from generated.fields import BUNDLED, REPRESENTATIVE
from support.machines import NATIVE
from support.process import run
from support.toolchains import CLANG, GCC, WARNINGS

# With the representative fields: two that share an element type, and two that convert.
RELATED = ["gf2_128_ghash", "gf2_8_aes", "gf2_8_tower"]
# A compiler may call these for a plain loop or a copy, or to guard the stack.
COMPILER_SUPPORT = {"memcpy", "memmove", "memset", "_GLOBAL_OFFSET_TABLE_"}
LIBC = {"getauxval", "getenv", "strcmp"}


@pytest.fixture(params=["several", pytest.param("all", marks=pytest.mark.full)])
def libraries(request, workshop):
    if request.param == "all":
        return [workshop.generate(name) for name in BUNDLED]
    related = [workshop.generate(name, ("portable",)) for name in RELATED]
    return [*map(workshop.generate, REPRESENTATIVE), *related]


def symbols(path, *options):
    return {line.split()[-1] for line in run("nm", *options, path).stdout.splitlines()}


def program_using(libraries):
    """C, and C++ too, that checks 1 * 1 = 1 in every field."""
    lines = [f'#include "{library.name}.h"' for library in libraries * 2]
    lines += ["int main(void) {", "    int right = 1;"]
    for f in (library.name for library in libraries):
        lines.append(f"    {f}_t {f}_x = {f}_one();")
        lines.append(f"    {f}_vec_mul(&{f}_x, &{f}_x, &{f}_x, 1);")
        lines.append(f"    right &= {f}_equal({f}_x, {f}_one());")
    return "\n".join([*lines, "    return !right;", "}", ""])


def test_every_external_symbol_starts_with_the_fields_name(workshop, libraries):
    for library in libraries:
        defined = symbols(workshop.library_object(library), "--extern-only", "--defined-only")
        assert {name for name in defined if not name.startswith(f"{library.name}_")} == set()
        assert {f"{library.name}_vec_axpy", f"{library.name}_set_backend"} <= defined


def test_nothing_allocates_prints_or_exits(workshop, libraries):
    for library in libraries:
        needed = symbols(workshop.library_object(library), "--undefined-only")
        assert {name for name in needed if not name.startswith("__")} <= COMPILER_SUPPORT | LIBC


@pytest.mark.parametrize("file_name", ["main.c", "main.cpp"])
def test_the_fields_link_into_one_program(workshop, libraries, file_name):
    source = workshop.file(file_name, program_using(libraries))
    assert NATIVE.run(workshop.program([source], libraries)).returncode == 0


@pytest.mark.parametrize("toolchain", [GCC, CLANG], ids=str)
@pytest.mark.parametrize("standard", ["c11", "c17", "c++11", "c++20"])
def test_headers_are_standard_c_and_cpp(workshop, libraries, toolchain, standard):
    source = workshop.file("main.c", program_using(libraries))
    language = ["-x", standard.rstrip("0123456789"), f"-std={standard}", "-pedantic"]
    includes = [f"-I{library.folder}" for library in libraries]
    assert run(toolchain.cc, *language, *WARNINGS, *includes, "-fsyntax-only", source).stderr == ""


def test_the_documented_command_builds_a_library(workshop, tmp_path):
    library = workshop.generate("gf2_8_aes")
    (tmp_path / "main.c").write_text(
        '#include "gf2_8_aes.h"\nint main(void) { return gf2_8_aes_mul(0x57, 0x83); }\n'
    )
    sources = library.folder.glob("*.c")
    run("cc", "-O2", "-I", library.folder, *sources, "main.c", cwd=tmp_path)
    assert run(tmp_path / "a.out", check=False).returncode == 0xC1  # FIPS 197, section 4.2


def test_a_library_is_a_cmake_subdirectory(workshop, tmp_path):
    library = workshop.generate("gf2_8_aes", ("portable",))
    (tmp_path / "main.c").write_text(program_using([library]))
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.21)\n"
        "project(user C)\n"
        f'add_subdirectory("{library.folder}" field)\n'
        "add_executable(user main.c)\n"
        "target_link_libraries(user PRIVATE gf2_8_aes)\n"
    )
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build")
    run("cmake", "--build", tmp_path / "build")
    assert run(tmp_path / "build/user").returncode == 0
