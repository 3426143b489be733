"""The AES engines of lib/gfgen/aes, at counters that no known answer reaches."""

import hashlib

import pytest

from rainbow.building import HERE
from support import ROOT
from support.machines import NATIVE, NEON, TIGERLAKE
from support.toolchains import HOST

KEYS = [bytes(range(16)), bytes(range(32))]
# The low word wraps at several places in a register and in a group, and so does the whole.
COUNTERS = [0, 2**63 - 5, 2**64 - 1, 2**64 - 7, 5 * 2**64 - 34, 2**128 - 45]
# Of what `openssl enc -aes-N-ctr -K KEY -iv COUNTER` makes of 1280 zero bytes, for each in turn.
DIGEST = "b86071f19544ec7e8129bee4f01c902375f6436f890e0a2e94eb3dc96984de24"


@pytest.mark.parametrize(
    ("machine", "engines"),
    [(NATIVE, None), (NEON, ["armv8"] * 3), (TIGERLAKE, ["vaes512", "vaes256", "aesni"])],
    ids=["native", "neon", "tigerlake"],
)
def test_engines_agree_with_openssl(workshop, machine, engines):
    if machine is TIGERLAKE and HOST != "x86_64":
        pytest.skip("needs an x86-64 host")
    program = workshop.link(
        [workshop.compile(HERE / "aes_engines.c", machine.gcc, [ROOT / "lib"])],
        machine.gcc,
        machine,
    )
    cases = [(k.hex(), f"{c >> 64:x}", f"{c % 2**64:x}") for k in KEYS for c in COUNTERS]
    output = machine.run(program, *(word for case in cases for word in case)).stdout
    lines = [line.split() for line in output.splitlines()]
    if machine is NATIVE and not lines:
        pytest.skip("this CPU has no AES instructions")
    assert engines in (None, [name for name, _ in lines[:3]])
    for width in range(3):
        streams = bytes.fromhex("".join(stream for _, stream in lines[width::3]))
        assert hashlib.sha256(streams).hexdigest() == DIGEST, lines[width][0]
