"""Builds benchmark programs on freshly generated libraries, and prints Markdown tables."""

import dataclasses
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from gfgen.render import render_library
from gfgen.spec.model import AnySpec


def build(spec: AnySpec, folder: Path, main: Path | None = None, prefer: str | None = None) -> Path:
    """The program of `main`, or else the library's own benchmark. The field is named `probe`."""
    for path, text in render_library(dataclasses.replace(spec, name="probe"), prefer).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    sources = [folder / "probe.c", main or folder / "check/bench.c"]
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O2", "-I", folder, *sources, "-o", folder / "program"], check=True)
    return folder / "program"


def output_of(*command: str | Path) -> list[list[str]]:
    """The words of each line that the command prints."""
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [line.split() for line in text.splitlines()]


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(row), "|")
