"""`gen SPEC...`, with and without --check."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from support import ROOT
from support.process import environment, run

GEN = [sys.executable, "-m", "gfgen"]
ENV = {"PYTHONPATH": ROOT / "generator"}


def test_default_folder_and_matrix(gen, tiny_library):
    status, out, err = gen("gf2_8_tower")
    assert (status, err) == (0, "")
    assert "gf2_8_tower -> gf2_8_aes" in out and "0x01 0xbc 0x5c 0xb0 0xf3 0xe7 0x03 0xdf" in out
    assert out.endswith("Wrote gf2_8_tower to generated/gf2_8_tower (4 files).\n")
    assert Path("generated/gf2_8_tower/gf2_8_tower.h").is_file()
    assert "is up to date" in gen("gf2_8_tower").out


def test_one_spec_goes_to_the_folder_and_several_below_it(gen, tiny_library):
    assert gen("-o", "one", "gf2_8_aes").status == 0
    assert gen("gf2_8_aes", "gf2_8_raid", "-o", "two").status == 0
    headers = {str(path) for path in Path().rglob("*.h")}
    assert headers == {
        "one/gf2_8_aes.h",
        "two/gf2_8_aes/gf2_8_aes.h",
        "two/gf2_8_raid/gf2_8_raid.h",
    }


def test_stale_files_are_reported(gen, tiny_library):
    gen("gf2_8_aes", "-o", "out")
    Path("out/gf2_8_aes.h").write_text("edited")
    err = gen("gf2_8_sm4", "-o", "out").err
    assert "removed out/gf2_8_aes.c" in err and "kept out/gf2_8_aes.h" in err


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["gf2_8_aes", "bad.yaml"], "bad.yaml:2: modulus 0x1d"),
        (["gf2_8_aes", "gf2_8_aes"], "gen: gf2_8_aes is named twice"),
        (["gf2_8_aess"], "gen: 'gf2_8_aess' is not a bundled field"),
        (["\x1b[2J\n\udcff.yaml"], "gen: '\\x1b[2J\\n\\udcff.yaml' is not"),
        ([""], "gen: '' is not"),
        (["."], "gen: . is a folder"),
        ([], "gen: Missing argument"),
        (["gf2_8_aes", "--\x1b[2J"], "gen: No such option"),
        (["gf2_8_aes", "-o", ""], "gen: -o needs a folder"),
        (["gf2_8_aes", "-o", "bad.yaml"], "gen: cannot write to bad.yaml"),
        (["gf2_8_aes", "-o", "new/" + "x" * 300], "gen: cannot write new/xxx"),
    ],
)
def test_bad_input_writes_nothing(gen, tiny_library, snapshot, arguments, start):
    Path("bad.yaml").write_text("kind: polynomial\nmodulus: 0x1d\n")
    before = snapshot()
    status, out, err = gen(*arguments)
    assert (status, out) == (2, "")
    assert err.startswith(start) and err.replace("\n", "").isprintable()
    assert snapshot() == before


def test_a_folders_name_is_printed_as_text(gen, tiny_library):
    assert "to a\\x1b[2J\\nb " in gen("gf2_8_aes", "-o", "a\x1b[2J\nb").out


def test_version_is_that_of_the_package(gen):
    version = re.search(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text(), re.M)[1]
    assert gen("--version") == (0, f"gen (gfgen) {version}\n", "")


@pytest.mark.parametrize("option", ["-h", "--help"])
def test_help(gen, option):
    status, out, _ = gen(option)
    assert status == 0 and "Usage: gen [OPTIONS] SPEC..." in out and "gen iso" in out


def test_check_builds_elsewhere_with_cc(gen, tiny_library, monkeypatch, tmp_path):
    Path("my cc").write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/log"\nexec cc "$@"\n')
    Path("my cc").chmod(0o755)
    Path("scratch").mkdir()
    monkeypatch.setenv("CC", "'./my cc' -DMINE")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    status, out, _ = gen("gf2_8_aes", "--check", "-o", "out")
    assert status == 0 and 0 < out.index("portable: tested") < out.index("portable: timed")
    commands = Path("log").read_text().splitlines()
    assert all(command.startswith("-DMINE -O2 -I ") for command in commands)
    assert ["gf2_8_aes.c" in command for command in commands] == [True, False, False]
    assert not list(Path("scratch").iterdir())
    assert sum(path.is_file() for path in Path("out").rglob("*")) == len(tiny_library) + 1


@pytest.mark.parametrize(
    ("source", "phrase"),
    [
        ("int answer(void) { return 1; }", "the self-test of gf2_8_aes failed"),
        ("int answer(void) { __builtin_trap(); }", "stopped by signal"),
        ("#error broken on purpose", "broken on purpose"),
    ],
)
def test_a_failed_check_exits_1(gen, tiny_library, source, phrase):
    tiny_library["{}.c"] = source
    status, out, err = gen("gf2_8_aes", "--check")
    assert status == 1 and phrase in err and "timed" not in out


@pytest.mark.parametrize(("cc", "phrase"), [("no-such-cc -m64", "not found"), ("'cc", "quotation")])
def test_check_without_a_compiler(gen, snapshot, monkeypatch, cc, phrase):
    monkeypatch.setenv("CC", cc)
    status, _, err = gen("gf2_8_aes", "--check")
    assert (status, snapshot()) == (2, {})
    assert phrase in err and "CC" in err


def test_check_of_a_real_library(gen):
    Path("mine.yaml").write_text("kind: polynomial\nmodulus: 0x163\nbackends: []\n")
    status, out, _ = gen("mine.yaml", "--check")
    assert status == 0 and "portable: ok" in out and "GB/s" in out


def test_output_depends_on_the_spec_alone(snapshot, monkeypatch):
    libraries = []
    for seed in ("1", "2"):
        Path(seed).mkdir()
        spec = Path(seed, "mine.yaml").absolute()
        spec.write_text("kind: tower\nbits: 16\nisomorphisms: [gf2_16_par2, gf2_16_cantor]\n")
        run(*GEN, spec, "-o", seed, env=ENV | {"PYTHONHASHSEED": seed})
        with monkeypatch.context() as patch:
            patch.chdir(seed)
            libraries.append(snapshot())
    assert libraries[0] == libraries[1] and "mine.c" in libraries[0]


def test_a_closed_pipe_is_quiet_and_costs_no_file():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*GEN, "gf2_8_tower"], stdout=writer, stderr=subprocess.PIPE, env=environment(ENV)
    )
    os.close(writer)
    assert result.returncode == 141 and b"rror" not in result.stderr
    assert Path("generated/gf2_8_tower/gf2_8_tower.c").is_file()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_is_quiet(snapshot, number):
    Path("slow.py").write_text(
        "import signal, time\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "print('started', flush=True)\ntime.sleep(60)\n"
    )
    with subprocess.Popen([*GEN, "slow.py"], stderr=subprocess.PIPE, env=environment(ENV)) as gen:
        assert gen.stderr.readline() == b"started\n"
        gen.send_signal(number)
        assert (gen.stderr.read(), gen.wait()) == (b"", 128 + number)
    assert list(snapshot()) == ["slow.py"]
