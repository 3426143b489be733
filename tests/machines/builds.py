"""The applications as other compilers build them, and the places where each build runs."""

from dataclasses import dataclass

import pytest

from support import ROOT
from support.machines import (
    I686,
    NATIVE,
    NEON,
    SHARES,
    SKYLAKE,
    TIGERLAKE,
    WIDE_BACKENDS,
    X86_LADDER,
    Machine,
)
from support.project import ProjectBuild
from support.toolchains import (
    CLANG,
    GCC,
    HOST,
    OTHER_ARCHITECTURE,
    RECENT_CLANG,
    Toolchain,
    gcc_for,
)

SYSROOT = ROOT / ".venv/sysroot/usr"  # from `scripts/setup.sh full`

# Static, since the emulators have no shared libraries.
_OPTIONS = (
    "-DBUILD_TESTING=ON",
    "-DGFGEN_BUILD_TOOLS=ON",
    "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON",
    "-DCMAKE_DISABLE_FIND_PACKAGE_benchmark=ON",
    "-DCMAKE_EXE_LINKER_FLAGS=-static",
    "-DOPENSSL_USE_STATIC_LIBS=ON",
)


def _cross_options(architecture):
    triple = f"{architecture}-linux-gnu".replace("i686", "i386")
    if not (SYSROOT / "lib" / triple).is_dir():
        pytest.skip(f"not run: the libraries for {architecture} are not in .venv/sysroot")
    headers = f'-isystem "{SYSROOT}/include/{triple}"'
    return (
        "-DCMAKE_SYSTEM_NAME=Linux",
        f"-DCMAKE_SYSTEM_PROCESSOR={architecture}",
        f"-DCMAKE_PREFIX_PATH={SYSROOT}",
        f"-DCMAKE_C_FLAGS={headers}",
        f"-DCMAKE_CXX_FLAGS={headers}",
        f"-DGFGEN_XXHASH_LIBRARY={SYSROOT}/lib/{triple}/libxxhash.a",
        f"-DZLIB_LIBRARY={SYSROOT}/lib/{triple}/libz.a",
    )


def build_by(toolchain, project):
    """The toolchain's build. gcc's is the project's own, and the others lie in its folder."""
    if toolchain == GCC:
        return project
    toolchain.require()
    options = [f"-DCMAKE_C_COMPILER={toolchain.cc}", f"-DCMAKE_CXX_COMPILER={toolchain.cxx}"]
    if toolchain.architecture == HOST:
        options += ["-DGFGEN_XXHASH_LIBRARY:STRING=-lxxhash", "-DZLIB_USE_STATIC_LIBS=ON"]
    else:
        options += _cross_options(toolchain.architecture)
    return ProjectBuild(project.folder / "machines" / toolchain.name, *_OPTIONS, *options)


@dataclass(frozen=True)
class Place:
    """A build on a machine. Without a back end, the libraries are left to choose."""

    toolchain: Toolchain
    machine: Machine
    forced: str = ""

    def __str__(self):
        return f"{self.toolchain}-{self.machine}-{self.backend}"

    @property
    def backend(self):
        return self.forced or self.machine.backends[0]

    def run(self, program, *arguments, **options):
        env = {"GFGEN_BACKEND": self.forced} if self.forced else {}
        return self.machine.run(program, *arguments, env=env, **options)


def _places_of(toolchain):
    if toolchain == I686.gcc:
        return [Place(toolchain, I686)]
    machines = X86_LADDER if toolchain.architecture == "x86_64" else [NEON]
    places = [Place(toolchain, machine) for machine in machines]
    if toolchain.architecture != HOST:
        return [*places, Place(toolchain, machines[-1], "portable")]
    places += [Place(toolchain, NATIVE)]
    places += [Place(toolchain, NATIVE, backend) for backend in NATIVE.backends[1:]]
    # gcc's build is not static. Each application's own tests put its library under Bochs.
    if toolchain != GCC and HOST == "x86_64":
        places += [Place(toolchain, SKYLAKE)]
        if TIGERLAKE in SHARES:
            places += [Place(toolchain, TIGERLAKE, forced) for forced in ("", *WIDE_BACKENDS[1:])]
    return places


TOOLCHAINS = (GCC, CLANG, RECENT_CLANG, gcc_for(OTHER_ARCHITECTURE), I686.gcc)
PLACES = [place for toolchain in TOOLCHAINS for place in _places_of(toolchain)]
# The plainest CPU that the project's own build runs on.
PLAINEST = Place(GCC, X86_LADDER[0]) if HOST == "x86_64" else Place(GCC, NATIVE, "portable")


def places(wanted=lambda place: True, quick=()):
    """Parametrises a test by `place`. Those that are not `quick` run only with --full."""
    marked = (
        pytest.param(place, id=str(place), marks=() if place in quick else pytest.mark.full)
        for place in PLACES
        if wanted(place)
    )
    return pytest.mark.parametrize("place", list(marked))
