"""Corrects faults of Bochs 2.7 in a private copy of its executable.

Compiling a corrected Bochs would take many minutes, and each fault is a few bytes. A repair applies
only where its function holds the expected code; test_instructions.py checks the outcome.
"""

import re
import subprocess
from pathlib import Path

FAULTY_RELEASE = b"Built from SVN snapshot on August  1, 2021"

# Bit i of this constant should be the parity of i. Bochs has its complement, so every result of
# gf2p8affineqb and gf2p8affineinvqb comes out inverted.
PARITY = {"69 96 00 00": "96 69 00 00"}

# A masked vpbroadcastb from memory cuts its mask with (1 << n) - 1, which gives 0 for n = 64.
LOW_BITS = {
    "41 b8 01 00 00 00": "49 83 c8 ff 66 90",  # r8 = 1 becomes r8 = -1
    "49 d3 e0 49 83 e8 01": "f7 d9 49 d3 e8 66 90",  # r8 = (r8 << n) - 1 becomes r8 >>= 64 - n
}

# A masked gf2p8affineqb or gf2p8affineinvqb applies 8 mask bits to 64-bit elements. Load all 64,
# and call avx512_write_regb_masked in place of avx512_write_regq_masked.
WHOLE_MASK = {"44 0f b6 84": "90 4c 8b 84"}
AFFINE_MASK = WHOLE_MASK | {"e8 19 db 09 00": "e8 99 d7 09 00"}
AFFINE_INVERSE_MASK = WHOLE_MASK | {"e8 67 de 09 00": "e8 e7 da 09 00"}

# kshiftlw and kshiftrw give 0 for counts above 14 instead of 15.
LARGEST_COUNT = {"83 f9 0e": "83 f9 0f"}

# An instruction that has no use for the field vvvv is refused unless all its five bits are clear.
# But gathers and scatters take the fifth for an index in registers 16 to 31.
DECODER = (
    "assign_srcs(bxInstruction_c*, unsigned int, bool, unsigned int, unsigned int, unsigned int,"
    " unsigned int, bool, bool)"
)
HIGH_INDEX = {"b8 03 00 00 00 45 85 ff": "6a 03 58 90 41 f6 c7 0f"}  # eax = 3; test four bits

HANDLER_REPAIRS = [
    ("GF2P8AFFINEQB_VdqWdqIbR", PARITY),
    ("GF2P8AFFINEINVQB_VdqWdqIbR", PARITY),
    ("VGF2P8AFFINEQB_VdqHdqWdqIbR", PARITY),
    ("VGF2P8AFFINEINVQB_VdqHdqWdqIbR", PARITY),
    ("VGF2P8AFFINEQB_VdqHdqWdqIbR", AFFINE_MASK),
    ("VGF2P8AFFINEINVQB_VdqHdqWdqIbR", AFFINE_INVERSE_MASK),
    ("VPBROADCASTB_MASK_VdqWbM", LOW_BITS),
    ("KSHIFTLW_KGwKEwIbR", LARGEST_COUNT),
    ("KSHIFTRW_KGwKEwIbR", LARGEST_COUNT),
]
REPAIRS = [
    *((f"BX_CPU_C::{name}(bxInstruction_c*)", repair) for name, repair in HANDLER_REPAIRS),
    (DECODER, HIGH_INDEX),
]


def _functions(executable: Path) -> dict[str, slice]:
    """Where each function lies. In this executable, addresses are file offsets."""
    command = ["nm", "--dynamic", "--defined-only", "--print-size", "--demangle", str(executable)]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    pattern = r"^(\w+) (\w+) T (.+)$"
    return {
        name: slice(int(start, 16), int(start, 16) + int(size, 16))
        for start, size, name in re.findall(pattern, listing, re.MULTILINE)
    }


def _repair(executable: Path) -> tuple[bytes, int]:
    """The executable with the repairs that fit it, and their number."""
    image = bytearray(executable.read_bytes())
    functions = _functions(executable) if FAULTY_RELEASE in image else {}
    fitting = 0
    for name, repair in REPAIRS:
        if name not in functions:
            continue
        code = image[functions[name]]
        edits = [(bytes.fromhex(old), bytes.fromhex(new)) for old, new in repair.items()]
        if all(code.count(old) == 1 for old, _ in edits):
            for old, new in edits:
                code = code.replace(old, new)
            image[functions[name]] = code
            fitting += 1
    return bytes(image), fitting


def repaired(executable: Path) -> bytes:
    return _repair(executable)[0]


def all_repairs_fit(executable: Path) -> bool:
    return _repair(executable)[1] == len(REPAIRS)
