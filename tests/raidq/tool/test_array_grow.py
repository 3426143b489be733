"""Adding members and checksums to an array."""

from pathlib import Path

import pytest

from raidq.tool.driver import flip, noise, snapshot
from raidq.tool.formats import ARRAY_CHUNK as CHUNK
from raidq.tool.formats import PARITY_HEADER


def survives_losing(raidq, paths):
    raidq("array", "check", "parity")
    before = snapshot()
    for path in paths:
        path.unlink()
    raidq("array", "rebuild", "parity")
    assert snapshot() == before


def between_headers(folder):
    return {path: data[PARITY_HEADER:-PARITY_HEADER] for path, data in snapshot(folder).items()}


@pytest.mark.parametrize(
    ("last", "options"), [(4, []), (5, ["--cauchy"]), pytest.param(5, [], marks=pytest.mark.full)]
)
def test_checksums_are_added_one_by_one_and_the_old_ones_stay(raidq, last, options):
    members = raidq.create_array([CHUNK + 1, 5, 999, 2 * CHUNK + 7, 1], "-m", 1, *options)
    for m in range(2, last + 1):
        old = between_headers("parity")
        report = raidq.json("array", "grow", "parity", "-m", m)
        assert report["written"] == [f"parity/array.00{m - 1}.rqp"]
        assert old.items() <= between_headers("parity").items()
        survives_losing(raidq, members[:m])
    if not options:
        assert report["code"]["generators"][:4] == [1, 2, 0x85, 0x100]
    Path(report["written"][0]).unlink()
    assert raidq.states(status=1)[-1] == "missing"


@pytest.mark.parametrize("size", [0, 11, 4 * CHUNK + 1])
def test_members_are_added_without_reading_the_others(raidq, size):
    members = raidq.create_array([CHUNK + 1, 500], "-m", 4)
    Path("disks").rename("unplugged")
    added = [Path("new one"), Path("new two")]
    for seed, path in enumerate(added):
        path.write_bytes(noise(size, seed + 10))
    raidq("array", "grow", "parity", "--add", added[0], "--add", added[1])
    Path("unplugged").rename("disks")
    survives_losing(raidq, members + added)


@pytest.mark.parametrize(
    ("k", "options", "growth", "reason"),
    [
        (3, ["--cauchy"], ["--add", "new"], "Cauchy code depends on k"),
        (92, ["-m", 4], ["--add", "new"], "only up to k = 92"),
        (255, [], ["--add", "new"], "from 1 to 255, not 256"),
        pytest.param(170, ["-m", 3], ["-m", 4], "no further generators", marks=pytest.mark.full),
        (3, [], ["-m", 2], "has 2 already"),
        (3, [], ["--add", "disks/1"], "a member twice"),
        (3, [], ["--add", "parity/array.000.rqp"], "both a member and a parity file"),
        (3, [], [], "either --add FILE or -m M"),
    ],
)
def test_a_refusal_says_why(raidq, k, options, growth, reason):
    raidq.create_array([3] * k, *options)
    Path("new").write_bytes(b"new")
    before = snapshot()
    assert reason in raidq("array", "grow", "parity", *growth, status=2).stderr
    assert snapshot() == before


@pytest.mark.parametrize(
    ("damaged", "growth"), [("disks/0", ["-m", 3]), ("parity/array.001.rqp", ["--add", "new"])]
)
def test_damage_is_not_built_upon(raidq, damaged, growth):
    raidq.create_array([9000, 9000])
    Path("new").write_bytes(b"new")
    flip(Path(damaged), 5000)
    before = snapshot()
    raidq("array", "grow", "parity", *growth, status=1)
    assert snapshot() == before
