"""Builds the library outside CMake: for another CPU, or with a checker's flags."""

from pathlib import Path

from support import ROOT

HERE = Path(__file__).parent
APP = ROOT / "apps/rainbow"
FIELDS = sorted(path.stem for path in APP.glob("fields/*.yaml"))
INCLUDES = [APP / "include", APP / "src", ROOT / "lib", *(ROOT / "generated" / f for f in FIELDS)]


def library_sources(openssl):
    """Without OpenSSL, plain C takes its place."""
    sources = sorted(APP.glob("src/*.c"))
    if openssl:
        return sources
    return [HERE / "plain_primitives.c" if s.name == "openssl.c" else s for s in sources]


def compile_all(workshop, sources, toolchain, flags=()):
    return [workshop.compile(source, toolchain, INCLUDES, flags) for source in sources]


def compile_fields(workshop, toolchain, flags=()):
    sources = [ROOT / "generated" / field / f"{field}.c" for field in FIELDS]
    return compile_all(workshop, sources, toolchain, flags)


def built_fields(project):
    """The fields as CMake compiled them: the machine code that users run."""
    folder = project.build("gfgen_rainbow")
    return [next(folder.glob(f"**/gfgen_field_{field}.dir/**/{field}.c.o")) for field in FIELDS]


def built_library(project):
    """The linker's arguments for the library as CMake built it."""
    return [project.build("gfgen_rainbow") / "lib/libgfgen-rainbow.a", "-lcrypto"]
