"""gfgen inside another CMake project, and built for another machine."""

import pytest

from support import ROOT
from support.machines import NEON
from support.process import run
from support.project import ProjectBuild
from support.user import UserProject

INCLUSIONS = {
    "add_subdirectory": [f'add_subdirectory("{ROOT}" gfgen)'],
    "FetchContent": [
        "include(FetchContent)",
        f'FetchContent_Declare(gfgen SOURCE_DIR "{ROOT}")',
        "FetchContent_MakeAvailable(gfgen)",
    ],
}
# RAID-6's second checksum of the blocks {0} and {0x80} is 0x1d.
RAID = """
#include <gfgen/raidq.h>
#include <stdio.h>
int main(void) {
    raidq_code *code;
    const uint8_t a = 0, b = 0x80, *data[] = {&a, &b};
    uint8_t p, q, *checksums[] = {&p, &q};
    if (raidq_new(&code, 2, 2, NULL) || raidq_encode(code, data, checksums, 1)) return 1;
    printf("%x", q);
}
"""


@pytest.mark.parametrize("inclusion", INCLUSIONS)
def test_it_builds_and_changes_nothing_unasked(tmp_path, user_env, inclusion):
    user = UserProject(tmp_path, user_env | {"CMAKE_BUILD_TYPE": ""})
    # The user has tests of their own, a target named like a tool of ours, and no OpenSSL.
    user.with_field("include(CTest)", *INCLUSIONS[inclusion], "add_custom_target(raidq)")
    user.configure("-DCMAKE_DISABLE_FIND_PACKAGE_OpenSSL=ON")
    assert user.output() == "1d"

    assert sorted(path.name for path in user.binary.rglob("*.c.o")) == ["main.c.o", "mine.c.o"]
    assert "Total Tests: 0" in run("ctest", "-N", cwd=user.binary).stdout
    run("cmake", "--install", user.binary, "--prefix", tmp_path / "prefix")
    assert not (tmp_path / "prefix").exists()
    cache = (user.binary / "CMakeCache.txt").read_text()
    assert "CMAKE_BUILD_TYPE:STRING=\n" in cache
    assert not [
        word for word in ("CXX_COMPILER:", "CLI11", "Catch2", "SHARED_LIBS") if word in cache
    ]


@pytest.mark.full
def test_linking_a_library_and_installing_it_along(tmp_path, user_env):
    user = UserProject(tmp_path, user_env)
    user.write("main.c", RAID)
    program = ["add_executable(app main.c)", "target_link_libraries(app PRIVATE gfgen::raidq)"]
    user.lists(*INCLUSIONS["FetchContent"], *program)
    user.configure()
    assert user.output() == "1d"

    user.configure("-DGFGEN_INSTALL=ON")
    user.build()
    run("cmake", "--install", user.binary, "--prefix", tmp_path / "prefix")
    assert (tmp_path / "prefix/include/gfgen/raidq.h").is_file()


@pytest.mark.full
def test_cross_compiling_the_libraries(tmp_path, user_env):
    options = [
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
        f"-DCMAKE_C_COMPILER={NEON.gcc.cc}",
    ]
    build = ProjectBuild(tmp_path / "build", *options).build()
    run("cmake", "--install", build, "--prefix", tmp_path / "prefix")

    user = UserProject(tmp_path, user_env)
    user.write("raid.c", RAID)
    program = ["add_executable(raid raid.c)", "target_link_libraries(raid PRIVATE gfgen::raidq)"]
    user.with_field("find_package(gfgen REQUIRED COMPONENTS raidq polymul)", *program)
    prefix = f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}"
    user.configure(*options, prefix, "-DCMAKE_EXE_LINKER_FLAGS=-static")
    user.build()
    assert [NEON.run(user.binary / name).stdout for name in ("app", "raid")] == ["1d", "1d"]
