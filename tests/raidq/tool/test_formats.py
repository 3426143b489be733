"""The tool writes what docs/raidq-formats.md says, and opens what earlier releases wrote."""

import shutil
from pathlib import Path

import pytest

from raidq.tool import formats
from raidq.tool.driver import flip, noise, snapshot
from raidq.tool.formats import Code, Member

# Written by the first release. Never regenerate these: add a folder for each new version.
SAMPLES = Path(__file__).with_name("samples")
SAMPLE_TEXT = b"".join(b"line %d\n" % number for number in range(400))
CODES = [Code(3, 4, (1, 2, 0x85, 0x100)), Code(2, 5)]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("size", [0, 5, 3072, 4001])
def test_shards_are_as_documented(raidq, code, size):
    data = noise(size)
    shards = raidq.encode(data, code.k, code.m)
    (info,) = raidq.json("info", "shards")["sets"]
    expected = formats.shards(data, code, b"file", bytes.fromhex(info["set"]), 512, info["created"])
    assert [shard.read_bytes() for shard in shards] == expected


@pytest.mark.parametrize("chunk_size", [512, 65536])
def test_every_documented_chunk_size_is_read(raidq, chunk_size):
    data = noise(540000)
    files = formats.shards(data, Code(2, 1, (1,)), b"file", bytes(16), chunk_size, 0)
    Path("a").write_bytes(files[1])
    Path("b").write_bytes(files[2])
    assert raidq.decode("a", "b") == data
    raidq("repair", "a", "b")
    assert Path("file.000.rq").read_bytes() == files[0]


@pytest.mark.parametrize("code", CODES)
def test_parity_files_are_as_documented(raidq, code):
    paths = raidq.create_array([66001, 300, 0][: code.k], "-m", code.m)
    members = [
        Member(path.name.encode(), path.read_bytes(), mode=path.stat().st_mode & 0o777)
        for path in paths
    ]
    actual = [path.read_bytes() for path in sorted(Path("parity").iterdir())]
    (info,) = raidq.json("info", "parity")["arrays"]
    identity, revision = bytes.fromhex(info["set"]), actual[0][72:88]
    expected = formats.parity_files(members, code, b"../disks", identity, revision, info["created"])
    assert actual == expected


@pytest.mark.parametrize(("sample", "m"), [("shards-1", 4), ("shards-1-cauchy", 2)])
def test_sample_shards_open_and_repair_to_the_same_bytes(raidq, sample, m):
    shutil.copytree(SAMPLES / sample, "shards")
    before = snapshot()
    raidq("verify", "shards")
    for shard in sorted(Path("shards").iterdir())[:m]:
        shard.unlink()
    assert raidq.decode() == SAMPLE_TEXT
    raidq("repair", "shards")
    assert snapshot() == before


def test_sample_raw_blocks_open(raidq):
    words = ("--raw", "-k", 2, "-m", 2, "--size", len(SAMPLE_TEXT))
    assert raidq.decode(*sorted((SAMPLES / "raw").iterdir())[2:], *words) == SAMPLE_TEXT


def test_sample_parity_restores_its_members_and_itself(raidq):
    shutil.copytree(SAMPLES / "parity-1", "parity")
    parity = snapshot()
    raidq("array", "rebuild", "parity")
    members = {"disks/a": SAMPLE_TEXT[:1001], "disks/sub/b": SAMPLE_TEXT[2000:2300]}
    assert snapshot() == parity | members
    assert Path("disks/a").stat().st_mtime == 1e9
    flip(Path("parity/array.001.rqp"), 1500)
    raidq("array", "rebuild", "parity")
    assert snapshot() == parity | members
