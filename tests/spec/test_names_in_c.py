"""A name that the reader accepts gives a library that works.

Only a name that, with one of the API's endings, spells another identifier of the generated code can
clash. So those are found in the text, and tried.
"""

import re
from dataclasses import replace

import pytest

from gfgen.compiling import write_sources
from gfgen.render import render_library
from gfgen.spec import load_specs
from gfgen.spec.reserved import why_reserved
from support import ROOT
from support.process import run
from support.toolchains import GCC, WARNINGS

PROBES = ROOT / "tests/public/probes"
SPECS = [PROBES / "small.yaml", PROBES / "odd.yaml", ROOT / "fieldspecs/gf2_128_tower.yaml"]


def library(spec, name, backends=("portable", "avx2")):
    (loaded,) = load_specs(str(spec))
    return render_library(replace(loaded, name=name, backends=backends))


def suspects(spec):
    code = re.sub(r"(?s)/\*.*?\*/", "", "\n".join(library(spec, "Probe").values()))
    words = set(re.findall(r"\b[A-Za-z]\w*", code))
    endings = {word.removeprefix("Probe") for word in words if word.startswith("Probe_")}
    names = {
        word.removesuffix(ending)
        for word in words
        for ending in endings
        if word.endswith(ending) and "Probe" not in word
    }
    return sorted(name for name in names if not why_reserved(name))


def complaints(files, name, folder):
    write_sources(folder, files)
    sources = [folder / path for path in files if path.endswith(".c")]
    check = (*WARNINGS, "-fsyntax-only", "-I", folder)
    in_c = run(GCC.cc, *check, *sources, check=False)
    in_cpp = run(GCC.cxx, *check, "-xc++", "-include", f"{name}.hpp", "-", check=False)
    return in_c.stderr + in_cpp.stderr


@pytest.mark.parametrize("name", ["vec", "VEC"])
def test_a_name_that_the_kernels_use_too(name, tmp_path):
    write_sources(tmp_path, library(PROBES / "wide.yaml", name, ("portable",)))
    run(GCC.cc, *WARNINGS, "-I.", f"{name}.c", "check/selftest.c", cwd=tmp_path)
    assert run(tmp_path / "a.out").stdout == "portable: ok\n"


@pytest.mark.full
@pytest.mark.parametrize("spec", SPECS, ids=lambda path: path.stem)
def test_every_name_that_could_clash(spec, tmp_path):
    names = suspects(spec)
    assert "vec" in names
    for name in names:
        assert complaints(library(spec, name), name, tmp_path / name) == ""
