"""Bare blocks."""

import os
from pathlib import Path

import pytest

from raidq.tool.driver import flip, noise, snapshot
from raidq.tool.formats import Code, split

DATA = noise(400001)
RAW = ("--raw", "-k", 3, "-m", 4, "--size", len(DATA))


@pytest.fixture
def blocks(raidq):
    return raidq.encode(DATA, 3, 4, options=["--raw"])


@pytest.mark.parametrize("size", [0, 1, 1001])
@pytest.mark.parametrize(
    ("code", "multiple", "options"),
    [
        (Code(5, 2, (1, 2)), 1, []),
        (Code(3, 4, (1, 2, 0x85, 0x100)), 2, []),
        (Code(4, 2), 1, ["--cauchy"]),
    ],
)
def test_blocks_are_the_pieces_of_the_file_and_their_checksums(
    raidq, size, code, multiple, options
):
    data = noise(size)
    Path("file").write_bytes(data)
    words = ("--raw", "-k", code.k, "-m", code.m, *options)
    raidq("encode", "file", "-o", "shards", *words)
    blocks = sorted(Path("shards").iterdir())
    pieces = split(data, code.k, multiple)
    assert [block.read_bytes() for block in blocks] == pieces + code.checksums(pieces)
    assert raidq.decode(*blocks[code.m :], *words, "--size", size) == data


def test_lost_truncated_and_corrupt_blocks_are_restored(raidq, blocks):
    before = snapshot("shards")
    assert len(before) == 7
    raidq("verify", "shards", *RAW)
    blocks[0].unlink()
    os.truncate(blocks[1], 70000)
    flip(blocks[2], 5)
    raidq("verify", "shards", *RAW[:5], status=1)
    assert raidq.decode("shards", *RAW) == DATA
    raidq("decode", "shards", *RAW)
    assert Path("file").read_bytes() == DATA
    raidq("repair", "shards", *RAW, "--force")
    assert snapshot("shards") == before


def test_a_correction_with_no_checksum_to_confirm_it_is_only_suggested(raidq, blocks):
    flip(blocks[1], 70000)
    message = raidq("decode", *blocks[:5], *RAW, status=3).stderr
    assert "stripe 1: the blocks contradict each other" in message
    assert "file.001.raw': probably corrupt" in message
    assert not Path("file").exists()


def test_k_blocks_alone_are_decoded_with_a_warning(raidq, blocks):
    result = raidq("decode", *blocks[4:], *RAW, "-o", "-")
    assert result.stdout == DATA
    assert "no block is left over to check stripes 0-2" in result.stderr
    assert "each lack 1 block" in raidq("decode", *blocks[5:], *RAW, status=3).stderr


def test_the_wrong_code_or_size_is_noticed(raidq, blocks):
    assert raidq.decode("shards", *RAW, "--cauchy", status=3) == b""
    assert "--size 5 means" in raidq("decode", "shards", *RAW[:6], 5, status=2).stderr
    assert "needs --size" in raidq("decode", "shards", *RAW[:5], status=2).stderr
    assert "needs -k and -m" in raidq("verify", "shards", "--raw", status=2).stderr
    assert "need --raw" in raidq("decode", "shards", status=3).stderr


def test_a_size_that_would_cut_the_file_short_is_noticed(raidq, blocks):
    assert "padding" in raidq("decode", "shards", *RAW[:6], len(DATA) - 2, status=2).stderr
    assert not Path("file").exists()
