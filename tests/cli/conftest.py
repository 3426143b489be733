"""Fixtures for the tests of `gen`. Each test runs in an empty folder."""

from collections import namedtuple
from pathlib import Path

import pytest

from gfgen import render
from gfgen.cli import main

Result = namedtuple("Result", "status out err")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def gen(capsys):
    """Runs `gen` in this process."""

    def gen(*arguments):
        return Result(main(arguments), *capsys.readouterr())

    return gen


@pytest.fixture
def tiny_library(monkeypatch):
    """Puts a library that compiles at once in place of the real one; a test may change it."""
    files = {
        "{}.h": "int answer(void);\n",
        "{}.c": "int answer(void) { return 0; }\n",
        "check/selftest.c": "int puts(const char *), answer(void);\n"
        'int main(void) { puts("portable: tested"); return answer(); }\n',
        "check/bench.c": 'int puts(const char *);\nint main(void) { puts("portable: timed"); }\n',
    }

    def render_library(spec):
        return {path.format(spec.name): text for path, text in files.items()}

    monkeypatch.setattr(render, "render_library", render_library)
    return files


@pytest.fixture
def snapshot():
    """Gives everything under the test's folder: a file's bytes, or else None."""
    return lambda: {str(p): p.read_bytes() if p.is_file() else None for p in Path().rglob("*")}
