"""The commands of the tutorial and of docs/exploring.md print what those pages say."""

import re
import sys
from pathlib import Path

import pytest

from support import ROOT
from support.process import run

BLOCK = re.compile(r"(?ms)^```(\w+)\n(.*?)^```")
FILE_NAME = re.compile(r"(?:#|//|/\*) (\w+\.\w+)(?: \*/)?\n")
COMMAND = re.compile(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)")


def pattern(expected):
    """`...` stands for any text. Estimates of cost, and so the columns' widths, may change."""
    text = re.escape(re.sub(r"(?m)^\.\.\.\n", "...", expected))
    text = text.replace(re.escape("..."), ".*")
    return re.sub(r"(\\ )+", " +", re.sub(r"\b\d+\\\.\d\d\b", r"[\\d.]+", text))


def follow(page, folder, env, prelude="", spec_lines=""):
    """Saves the page's files and runs its commands, in order. Returns how many ran."""
    env = {**env, "GFGEN_CACHE_DIR": folder / "cache"}
    ran = 0
    for language, text in BLOCK.findall((ROOT / "docs" / page).read_text()):
        if name := FILE_NAME.match(text):
            (folder / name[1]).write_text(text + (spec_lines if language == "yaml" else ""))
        for command, expected in COMMAND.findall(text) if language == "console" else ():
            result = run("bash", "-ec", prelude + command, cwd=folder, env=env, check=False)
            refused = expected.startswith("gen: ")
            assert result.returncode == (2 if refused else 0), command + result.stderr
            printed = result.stderr if refused else result.stdout
            assert re.fullmatch(pattern(expected), printed, re.DOTALL), f"{command}\n{printed}"
            ran += 1
    return ran


def test_exploring(tmp_path, user_env):
    assert follow("exploring.md", tmp_path, user_env) >= 5


def test_tutorial(tmp_path, user_env):
    # One back end compiles far sooner. The next test takes the page as it stands.
    assert follow("tutorial.md", tmp_path, user_env, spec_lines="backends: [portable]\n") >= 12


@pytest.mark.full
def test_tutorial_with_its_installation(tmp_path):
    (install,) = re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "docs/tutorial.md").read_text())
    env = {"GFGEN": ROOT, "PYTHONPATH": ""}
    run(
        "bash",
        "-ec",
        f'PATH="{Path(sys.executable).parent}:$PATH"\n{install}',
        cwd=tmp_path,
        env=env,
    )
    assert follow("tutorial.md", tmp_path, env, prelude=". .venv/bin/activate; ") >= 12
