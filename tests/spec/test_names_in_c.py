"""A name that the reader accepts gives C that compiles.

Only a name that, with one of the API's endings, spells another identifier of the generated code
can clash. So those are found in the text, and compiled. If one fails, rename the identifier in
its template, or else add the name to `gfgen.spec.reserved`.
"""

import re
from pathlib import Path

import pytest

from gfgen.render import render_library
from gfgen.spec.reserved import why_reserved
from support.process import run

pytestmark = pytest.mark.full

FIELDS = [
    "kind: tower\nbits: 4\nisomorphisms: [gf2_4_tower]\n"
    "kernels: [blocks, matrix, quadratic, roots, fft]\n",
    "kind: tower\nbits: 128\nisomorphisms: [gf2_128]\n",
]


@pytest.fixture
def library(load):
    return lambda field, name: render_library(load(f"{field}name: {name}\nbackends: [avx2]"))


def compiles(files, name, save):
    for path, text in files.items():
        save(text, f"{name}/{path}")
    sources = [Path(name, path) for path in files if path.endswith(".c")]
    return run("cc", "-Werror", "-fsyntax-only", "-I", name, *sources, check=False).returncode == 0


@pytest.mark.parametrize("field", FIELDS, ids=["4 bits", "128 bits"])
def test_names_that_could_clash(library, save, field):
    words = set(re.findall(r"\b[A-Za-z]\w*", "\n".join(library(field, "Probe").values())))
    endings = {word.removeprefix("Probe") for word in words if word.startswith("Probe_")}
    suspects = {
        word.removesuffix(ending)
        for word in words
        for ending in endings
        if word.endswith(ending) and "Probe" not in word
    }
    accepted = [name for name in sorted(suspects) if not why_reserved(name)]
    assert accepted
    assert [name for name in accepted if not compiles(library(field, name), name, save)] == []


def test_a_field_named_test(library, save):
    assert compiles(library(FIELDS[0], "test"), "test", save)
