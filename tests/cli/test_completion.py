"""`gen --completion`, in the shells themselves."""

import shlex
import shutil
from pathlib import Path

import pytest

from support.process import run

BASH = """
source ./script
COMP_WORDS=({words}) COMP_CWORD={last}
$(complete -p gen | sed 's/.*-F \\([^ ]*\\).*/\\1/')
printf '%s\\n' "${{COMPREPLY[@]}}"
"""
# Completion needs a terminal. Tab inserts every match, and the line then runs.
ZSH = """
zmodload zsh/zpty
zpty shell zsh -f
zpty -w shell 'autoload compinit; compinit -uD; source ./script'
zpty -w shell 'gen() {{ print -l -- $@ >matches }}'
zpty -w shell "zle -C all complete-word _generic; bindkey '^I' all"
zpty -w shell "zstyle ':completion:all:*' completer _all_matches _complete"
zpty -w shell "zstyle ':completion:all:*' insert true"
zpty -w shell {line}$'\\t'
zpty -w shell exit
zpty -r shell >/dev/null
tail -n +{last} matches
"""


def matches(shell, line):
    words = line.split(" ")
    script = {
        "bash": BASH.format(words=shlex.join(words), last=len(words) - 1),
        "zsh": ZSH.format(line=shlex.quote(line), last=len(words) - 1),
        "fish": f"source ./script; complete -C {shlex.quote(line)}",
    }[shell]
    lines = run(shell, "-c", script, env={"HOME": Path.cwd()}, timeout=120).stdout.splitlines()
    return {line.partition("\t")[0].rstrip("/") for line in lines}


@pytest.mark.parametrize(
    "shell", ["bash", *(pytest.param(shell, marks=pytest.mark.full) for shell in ("zsh", "fish"))]
)
def test_completion(gen, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    Path("script").write_text(gen("--completion", shell).out)
    Path("my field.yaml").touch()
    Path("output").mkdir()
    for line, expected in {
        "gen inf": {"info"},
        "gen gf2_8_ae": {"gf2_8_aes"},
        "gen my": {"my field.yaml"},
        "gen gf2_64 --sing": {"--single-file"},
        "gen gf2_64 -o out": {"output"},
        "gen iso gf2_64 gf2_16_ca": {"gf2_16_cantor"},
        "gen iso --js": {"--json"},
        "gen find 8 --backend avx5": {"avx512", "avx512-gfni"},
        "gen find 2 --over gf2_8_ra": {"gf2_8_raid"},
    }.items():
        assert matches(shell, line) == expected, line
