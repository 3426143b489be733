"""Memory depends on neither the file nor the code, and offsets go past 4 GiB."""

import filecmp
import shutil
from pathlib import Path

import pytest

from raidq.tool.driver import limit_memory, noise

full = pytest.mark.full


def sparse_file(name, size):
    """Zeros, but for noise at the start, in the middle and at the end."""
    with Path(name).open("wb") as file:
        for offset in (0, size // 2, size - 5000):
            file.seek(offset)
            file.write(noise(5000, offset))


@pytest.fixture
def confined(raidq):
    """The tool in an address space of 64 MiB. Its large files are removed afterwards."""
    yield lambda *words: raidq(*words, preexec_fn=limit_memory)
    shutil.rmtree(Path.cwd())


@pytest.mark.parametrize(
    ("k", "m", "size", "options"),
    [
        (255, 3, 70 << 20, []),
        (1, 255, 100 << 10, []),
        pytest.param(128, 128, 70 << 20, [], marks=full),
        pytest.param(255, 3, 70 << 20, ["--raw"], marks=full),
        pytest.param(10, 1, (4 << 30) + 12345, [], marks=full),
    ],
)
def test_shards(confined, k, m, size, options):
    sparse_file("file", size)
    confined("encode", "file", "-k", k, "-m", m, "-o", "shards", *options)
    options = [*options, "-k", k, "-m", m, "--size", size] if options else []
    for shard in sorted(Path("shards").iterdir())[:m]:
        shard.unlink()
    confined("decode", "shards", "-o", "copy", *options)
    assert filecmp.cmp("file", "copy", shallow=False)
    confined("repair", "shards", *options)
    confined("verify", "shards", *options)


@pytest.mark.parametrize(
    ("k", "m", "size"),
    [
        (255, 3, 70000),
        pytest.param(128, 128, 70000, marks=full),
        pytest.param(2, 1, (4 << 30) + 12345, marks=full),
    ],
)
def test_array(confined, k, m, size):
    members = [f"member{i}" for i in range(k)]
    for i, member in enumerate(members):
        sparse_file(member, size - i)
    confined("array", "create", *members, "-m", m, "-o", "parity")
    Path(members[0]).rename("original")
    confined("array", "rebuild", "parity")
    assert filecmp.cmp(members[0], "original", shallow=False)
    confined("array", "update", "parity", "--accept", members[1])
    confined("array", "check", "parity")
