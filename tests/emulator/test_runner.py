"""Programs get their input, and their output and fate come back."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import emulator
from support.process import run

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def probe_object(workshop):
    return workshop.compile(HERE / "programs/probe.c", flags=["-fPIE"])


@pytest.fixture(scope="module")
def probe(workshop, probe_object):
    return workshop.link([probe_object], flags=["-static"])


def command_line(*arguments, **options):
    return run(sys.executable, HERE / "run.py", *arguments, check=False, **options)


@pytest.mark.parametrize("linking", ["-static", "-static-pie"])
def test_arguments_environment_output_and_status(workshop, probe_object, linking):
    program = workshop.link([probe_object], flags=[linking])
    result = emulator.run([program, "echo", "a b", "", "é\n@ exit 0 0 0 0"], env={"PROBE": "x=y"})
    assert result == emulator.Result(42, "[a b]\n[]\n[é\n@ exit 0 0 0 0]\n", "PROBE=x=y\n")


def test_command_line(probe):
    result = command_line("--cpu", "skylake", "--env", "PROBE=1", probe, "echo", "--cpu", "--")
    assert (result.returncode, result.stdout, result.stderr) == (42, "[--cpu]\n[--]\n", "PROBE=1\n")
    assert command_line(probe, "echo", env={"PROBE": "inherited"}).stderr == "PROBE=inherited\n"


def test_input_files_and_binary_output(probe, tmp_path):
    data = random.Random(1).randbytes(300_001)
    given, withheld = tmp_path / "given", tmp_path / "withheld"
    given.write_bytes(data)
    withheld.touch()
    result = emulator.run([probe, "cat", "-", given, withheld], stdin=b"\0\xff", files=[given])
    assert result.stdout.encode(errors="surrogateescape") == b"\0\xff" + data
    assert (result.returncode, result.stderr) == (1, f"{withheld}: No such file or directory\n")


@pytest.mark.parametrize(
    ("cpu", "features"),
    [
        ("skylake", "avx2 avx512f avx512bw avx512vl"),
        ("tigerlake", "avx2 avx512f avx512bw avx512vl avx512vbmi gfni vpclmulqdq vaes"),
    ],
)
def test_cpu_features(probe, cpu, features):
    assert emulator.run([probe, "features"], cpu=cpu).stdout.split() == features.split()


@pytest.mark.parametrize(
    ("kind", "status", "message"),
    [
        ("guard", 139, "segmentation fault reading"),
        ("read-only", 139, "segmentation fault writing"),
        ("unmapped", 139, "segmentation fault reading"),
        ("masked-load", 139, "segmentation fault reading"),
        ("masked-store", 139, "segmentation fault writing"),
        ("misaligned", 139, "general protection fault"),
        ("gfni", 132, "illegal instruction"),
        ("abort", 134, "the program raised signal 6"),
    ],
)
def test_faults(probe, kind, status, message):
    result = emulator.run([probe, kind], cpu="skylake")
    assert (result.returncode, result.stdout) == (status, "before\n")
    assert result.stderr.startswith(f"emulator: {message}")


def test_timeout(probe):
    result = emulator.run([probe, "hang"], timeout=1)
    assert (result.returncode, result.stderr) == (124, "emulator: timed out after 1 s\n")


@pytest.mark.full
def test_memory_is_zeroed_reused_and_limited(probe):
    assert emulator.run([probe, "memory"]) == emulator.Result(0, "", "")


def test_runs_at_once_have_their_own_time_and_randomness(probe):
    started = int(time.time())
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(emulator.run, [[probe, "time-and-random"]] * 3))
    assert [result.returncode for result in results] == [0, 0, 0]
    clocks, draws = zip(*(result.stdout.split() for result in results), strict=True)
    assert all(started <= int(clock) <= time.time() + 1 for clock in clocks)
    assert len(set(draws)) == 3


def test_unsupported_system_call_is_named(probe):
    result = emulator.run([probe, "fork"])
    assert result == emulator.Result(1, "", "emulator: system call 56 is not supported\n")


def test_unusable_programs_are_refused(workshop, probe_object, probe, tmp_path):
    (tmp_path / "script").write_text("#!/bin/sh\n")
    (tmp_path / "short").write_bytes(probe.read_bytes()[:5000])
    for program, cause in [
        (workshop.link([probe_object]), "link it with -static"),
        (tmp_path / "script", "not an x86-64 ELF program"),
        (tmp_path / "short", "truncated"),
        (tmp_path / "absent", "No such file"),
    ]:
        result = command_line(program)
        assert result.returncode == 125
        assert cause in result.stderr
