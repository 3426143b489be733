"""Released C functions keep their types, and constants their values."""

from pathlib import Path

from public.inventory import APPLICATION_HEADERS
from support.process import run
from support.toolchains import GCC, WARNINGS

HERE = Path(__file__).parent


def complaints(source, *folders):
    includes = (f"-I{folder}" for folder in folders)
    return run(GCC.cc, *WARNINGS, "-fsyntax-only", *includes, HERE / source, check=False).stderr


def test_generated_libraries(probe):
    _, library = probe
    assert complaints("released_fields.c", library.folder) == ""


def test_the_applications():
    folders = {header.parents[1] for header in APPLICATION_HEADERS}
    assert complaints("released_applications.c", *folders) == ""


def test_a_changed_argument_is_noticed(workshop, tmp_path):
    header = (workshop.generate(HERE / "probes/wide.yaml").folder / "F.h").read_text()
    (tmp_path / "F.h").write_text(header.replace("uint64_t e)", "uint32_t e)"))
    assert "conflicting types" in complaints("released_fields.c", tmp_path)
