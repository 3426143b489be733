"""A spec always gives the same bytes, and generated/ holds what the applications' specs give."""

import sys

import pytest

from generated.fields import spec_of
from support import ROOT
from support.process import run

GENERATOR = {"PYTHONPATH": ROOT / "generator"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize("name", ["dense_basis16", "odd_base91"])
def test_output_does_not_depend_on_the_folder_or_the_environment(tmp_path, name):
    settings = {
        "first": {"PYTHONHASHSEED": 1, "TZ": "UTC+12", "LC_ALL": "C.UTF-8"},
        "second \N{LATIN SMALL LETTER E WITH ACUTE}": {"PYTHONHASHSEED": 2, "TZ": "UTC-13"},
    }
    outputs = []
    for folder_name, env in settings.items():
        folder = tmp_path / folder_name
        folder.mkdir()
        (folder / "field.yaml").write_text(spec_of(name))
        arguments = (folder / "field.yaml", "-o", folder / "out")
        run(sys.executable, "-m", "gfgen", *arguments, env=GENERATOR | env, cwd=folder)
        outputs.append(contents(folder / "out"))
    assert outputs[0] == outputs[1]
    assert len(outputs[0]) > 2


def update_generated(*arguments):
    script = ROOT / "scripts/update_generated.py"
    return run(sys.executable, script, *arguments, env=GENERATOR, check=False)


def test_the_committed_fields_are_not_stale():
    result = update_generated("--check")
    assert result.returncode == 0, result.stdout + result.stderr


def test_edited_missing_and_leftover_files_are_found_and_repaired(tmp_path):
    (tmp_path / "apps/demo/fields").mkdir(parents=True)
    (tmp_path / "apps/demo/fields/f.yaml").write_text("{kind: polynomial, modulus: 0x13}")
    generated = tmp_path / "generated"
    assert update_generated("--root", tmp_path).returncode == 0
    fresh = contents(generated)

    (generated / "f/f.c").write_text("/* edited */")
    (generated / "f/f.h").unlink()
    (generated / "old").mkdir()
    (generated / "old/old.c").touch()
    check = update_generated("--root", tmp_path, "--check")
    assert check.returncode == 1
    stale = ["f/f.c", "f/f.h", "old/old.c"]
    assert check.stdout.splitlines() == [f"stale: generated/{path}" for path in stale]

    assert update_generated("--root", tmp_path).returncode == 0
    assert contents(generated) == fresh
    assert not (generated / "old").exists()


def test_a_library_does_not_depend_on_those_generated_before_it(tmp_path):
    wide = tmp_path / "wide.yaml"
    wide.write_text("{kind: extension, base: {kind: prime, p: 65521}, modulus: X^5 + 65504}")
    run(sys.executable, "-m", "gfgen", wide, "-o", tmp_path / "alone", env=GENERATOR)
    earlier = ["gf2_2_tower", "gf31"]
    run(sys.executable, "-m", "gfgen", *earlier, wide, "-o", tmp_path / "after", env=GENERATOR)
    assert contents(tmp_path / "after" / "wide") == contents(tmp_path / "alone")
