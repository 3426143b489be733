"""Generates, compiles and links. Each product is made once in a run, whichever test asks first."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from support import ROOT, catch2
from support.machines import NATIVE
from support.process import locked, run
from support.toolchains import GCC, WARNINGS, gcc_for

_INTRINSICS = {"x86_64": "immintrin.h", "aarch64": "arm_neon.h"}


@dataclass(frozen=True)
class Library:
    """A generated library, with the spec that holds its Python model."""

    spec: object
    folder: Path

    @property
    def name(self):
        return self.spec.name

    @property
    def source(self):
        return self.folder / f"{self.name}.c"


class Workshop:
    def __init__(self, folder):
        self._folder = folder
        self._libraries = {}

    def _once(self, name, recipe, make):
        """The path that `make(path)` fills. The recipe says all that the product depends on."""
        digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]
        folder = self._folder / f"{name}-{digest}"
        with locked(folder / ".lock"):
            if not (folder / ".done").exists():
                make(folder / name)
                (folder / ".done").touch()
        return folder / name

    def product(self, name, make):
        """What `make(path)` writes, where the name says all that it depends on."""
        return self._once(name, name, make)

    def file(self, name, text):
        """A file with this name and text."""
        return self._once(name, text, lambda path: path.write_text(text))

    def derived_file(self, name, library, render):
        """A file that depends on the library alone, and whose text `render()` is slow to make."""
        return self._once(name, library.folder, lambda path: path.write_text(render()))

    def file_made_from(self, name, source, render):
        """The same for a file that depends on another product of this workshop."""
        return self._once(name, source, lambda path: path.write_text(render()))

    def output_of(self, name, *command):
        """The file that a compiler's command writes, given -o."""
        return self._once(name, command, lambda path: run(*command, "-o", path))

    def generate(self, spec, backends=None, prefer=None, name=None):
        """The library of a bundled name, a Path, or a spec's YAML text (which has a colon).

        `backends` replaces the spec's list, which saves compiling what a test cannot run.
        `prefer` names a strategy that the planner must take wherever it is offered.
        `name` replaces the spec's own.
        """
        # Imported here so that the applications' tests need no generator.
        from bitpoly import Bitpoly

        from gfgen.compiling import write_sources
        from gfgen.families import FAMILIES
        from gfgen.render import render_library
        from gfgen.spec import load_specs

        def write(folder):
            write_sources(folder, render_library(loaded, prefer))

        key = (spec, backends, prefer, name)
        if key not in self._libraries:
            is_text = isinstance(spec, str) and ":" in spec
            source = self.file("field.yaml", spec) if is_text else spec
            (loaded,) = load_specs(str(source), {**FAMILIES, Bitpoly.name: Bitpoly})
            loaded = replace(loaded, name=name or loaded.name)
            if backends:
                kept = tuple(each for each in loaded.backends if each in backends)
                loaded = replace(loaded, backends=kept)
            self._libraries[key] = Library(loaded, self._once(loaded.name, key, write))
        return self._libraries[key]

    def compile(self, source, toolchain=GCC, includes=(), flags=()):
        """The object file of a C or C++ source."""
        is_c = source.suffix == ".c"
        command = [toolchain.cc, "-std=gnu11"] if is_c else [toolchain.cxx, "-std=c++17"]
        command += [*toolchain.flags, *WARNINGS, *(f"-I{folder}" for folder in includes), *flags]
        command += ["-c", source]
        return self.output_of(f"{source.stem}.o", *command)

    def link(self, objects, toolchain=GCC, machine=NATIVE, flags=(), cxx=False):
        """The program made of these objects."""
        command = [toolchain.cxx if cxx else toolchain.cc, *toolchain.flags, *objects, *flags]
        command += machine.runtime
        if machine.static:
            command.append("-static")
        return self.output_of("program", *command)

    def parsed_intrinsics(self, toolchain):
        """The flags that include the intrinsics precompiled, which saves half a second a file."""

        def precompile(header):
            header.write_text(f"#include <{_INTRINSICS[toolchain.architecture]}>\n")
            command = (toolchain.cc, "-std=gnu11", *toolchain.flags, "-x", "c-header", header)
            # With a date in it, ccache would take it for another in each run.
            undated = ("-Xclang", "-fno-pch-timestamp") if "clang" in toolchain.cc else ()
            run(*command, *undated, "-o", f"{header}.gch")

        return ["-include", self._once("intrinsics.h", toolchain, precompile)]

    def library_object(self, library, toolchain=GCC):
        """Only a light toolchain is given the intrinsics; others prove the library's includes."""
        flags = self.parsed_intrinsics(toolchain) if toolchain.is_light else ()
        return self.compile(library.source, toolchain, [library.folder], flags)

    def program(self, sources, libraries=(), toolchain=None, machine=NATIVE, flags=()):
        """A program for the machine, from C or C++ sources that use the generated libraries."""
        toolchain = toolchain or machine.require().toolchain
        includes = [ROOT / "tests", *(library.folder for library in libraries)]
        objects = [self.library_object(library, toolchain) for library in libraries]
        objects += [self.compile(source, toolchain, includes, flags) for source in sources]
        cxx = any(source.suffix != ".c" for source in sources)
        return self.link(objects, toolchain, machine, cxx=cxx)

    def selftest(self, library, toolchain=None, machine=NATIVE):
        """The self-test that the library ships."""
        return self.program([library.folder / "check/selftest.c"], [library], toolchain, machine)

    def catch_program(self, tests, objects, toolchain=None, machine=NATIVE, flags=()):
        """A Catch2 program from C++ test sources and the objects under test.

        Catch2 is slow to compile, so the tests are built by gcc alone, once for each architecture,
        whichever toolchain built the objects.
        """
        toolchain = toolchain or machine.gcc
        gcc = gcc_for(toolchain.architecture)
        if catch2.is_version_3() and gcc != GCC:
            pytest.skip(catch2.HOST_ONLY)
        libraries = catch2.host_libraries() if gcc == GCC else ()
        includes = [ROOT / "tests"]
        compiled = [self.compile(test, gcc, includes, ["-O1", *flags]) for test in tests]
        if not libraries:
            main = ROOT / "tests/support/catch_main.cpp"
            compiled.append(self.compile(main, gcc, includes, ["-O0"]))
        return self.link([*compiled, *objects], toolchain, machine, libraries, cxx=True)
