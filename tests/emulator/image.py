"""Lays out a program, its stack and its input files on the disk that the kernel reads."""

import os
import struct
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .errors import EmulatorError

PAGE = 4096
STACK_TOP = 0x7FFF_0000_0000
STACK_BYTES = 8 << 20
PIE_BASE = 0x1000_0000
PROT_READ, PROT_WRITE, PROT_EXEC = 1, 2, 4

# struct manifest in kernel/kernel.h.
MAX_SEGMENTS, MAX_FILES, MAX_PATH = 16, 64, 496
HEADER = struct.Struct("<8Q")
SEGMENT = struct.Struct("<5Q")
FILE = struct.Struct(f"<2Q{MAX_PATH}s")
MANIFEST_BYTES = HEADER.size + MAX_SEGMENTS * SEGMENT.size + MAX_FILES * FILE.size

ELF_HEADER = struct.Struct("<16xHH4xQQ16xH")
PROGRAM_HEADER = struct.Struct("<IIQQ8xQQ8x")
ET_EXEC, ET_DYN, EM_X86_64, PT_LOAD, PT_INTERP = 2, 3, 62, 1, 3
AT_NULL, AT_PHDR, AT_PHENT, AT_PHNUM, AT_PAGESZ, AT_ENTRY, AT_RANDOM = 0, 3, 4, 5, 6, 9, 25


@dataclass(frozen=True)
class Segment:
    address: int
    size: int
    protection: int
    data: bytes  # zeros follow, up to the size


@dataclass(frozen=True)
class Program:
    entry: int
    segments: list[Segment]
    header_address: int
    header_count: int


def round_to_page(size: int) -> int:
    return -(-size // PAGE) * PAGE


def read_file(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise EmulatorError(f"cannot read {path}: {error.strerror}") from None


def read_program(path: str) -> Program:
    elf = read_file(path)
    if not elf.startswith(b"\x7fELF\x02\x01") or len(elf) < ELF_HEADER.size:
        raise EmulatorError(f"{path} is not an x86-64 ELF program")
    kind, machine, entry, table, count = ELF_HEADER.unpack_from(elf)
    if machine != EM_X86_64 or kind not in (ET_EXEC, ET_DYN):
        raise EmulatorError(f"{path} is not an x86-64 ELF program")
    base = PIE_BASE if kind == ET_DYN else 0

    def part(offset: int, size: int) -> bytes:
        if offset + size > len(elf):
            raise EmulatorError(f"{path} is truncated")
        return elf[offset : offset + size]

    segments = []
    header_address = 0
    for header in PROGRAM_HEADER.iter_unpack(part(table, count * PROGRAM_HEADER.size)):
        role, flags, offset, address, stored_size, size = header
        if role == PT_INTERP:
            raise EmulatorError(f"{path} is linked dynamically; link it with -static")
        if role != PT_LOAD:
            continue
        protection = PROT_READ | (PROT_WRITE if flags & 2 else 0) | (PROT_EXEC if flags & 1 else 0)
        segments.append(Segment(base + address, size, protection, part(offset, stored_size)))
        if offset <= table < offset + stored_size:
            header_address = base + address + table - offset
    if not 0 < len(segments) <= MAX_SEGMENTS - 2:  # the stack takes two
        raise EmulatorError(f"{path} has {len(segments)} segments, not 1 to {MAX_SEGMENTS - 2}")
    return Program(base + entry, segments, header_address, count)


def initial_stack(program: Program, argv: Sequence[str], env: Mapping[str, str]) -> bytes:
    """What Linux leaves just below STACK_TOP: argc, argv, envp, auxv, then their strings."""
    strings = bytearray(os.urandom(16))  # AT_RANDOM points here
    offsets = []
    for text in [*argv, *(f"{name}={value}" for name, value in env.items())]:
        offsets.append(len(strings))
        strings += os.fsencode(text) + b"\0"
    # Whole pages, so that the stack's alignment does not depend on the strings.
    strings = strings.ljust(round_to_page(len(strings)), b"\0")
    start = STACK_TOP - len(strings)
    pointers = [start + offset for offset in offsets]
    auxiliary = {
        AT_PHDR: program.header_address,
        AT_PHENT: PROGRAM_HEADER.size,
        AT_PHNUM: program.header_count,
        AT_PAGESZ: PAGE,
        AT_ENTRY: program.entry,
        AT_RANDOM: start,
        AT_NULL: 0,
    }
    words = [len(argv), *pointers[: len(argv)], 0, *pointers[len(argv) :], 0]
    words += [word for pair in auxiliary.items() for word in pair]
    table = struct.pack(f"<{len(words)}Q", *words)
    return table.ljust(round_to_page(len(table)), b"\0") + strings


def build_image(
    argv: Sequence[str], env: Mapping[str, str], stdin: bytes, paths: Sequence[str]
) -> bytes:
    """The start of the disk. The kernel appends the program's output to it."""
    if len(paths) >= MAX_FILES:
        raise EmulatorError(f"{len(paths)} input files; the limit is {MAX_FILES - 1}")
    program = read_program(argv[0])
    stack = initial_stack(program, argv, env)
    stack_pointer = STACK_TOP - len(stack)
    segments = [
        *program.segments,
        Segment(stack_pointer - STACK_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE, b""),
        Segment(stack_pointer, len(stack), PROT_READ | PROT_WRITE, stack),
    ]
    files = [("/dev/stdin", stdin), *((path, read_file(path)) for path in paths)]
    image = bytearray(round_to_page(MANIFEST_BYTES))

    def store(data: bytes) -> int:
        offset = len(image)
        image.extend(data.ljust(round_to_page(len(data)), b"\0"))
        return offset

    tables = b"".join(
        SEGMENT.pack(s.address, s.size, s.protection, store(s.data), len(s.data)) for s in segments
    ).ljust(MAX_SEGMENTS * SEGMENT.size, b"\0")
    for path, data in files:
        if len(os.fsencode(path)) >= MAX_PATH:
            raise EmulatorError(f"the path {path} is longer than {MAX_PATH - 1} bytes")
        tables += FILE.pack(store(data), len(data), os.fsencode(path))

    heap = round_to_page(max(s.address + s.size for s in program.segments)) + PAGE
    seed = int.from_bytes(os.urandom(8), "little")
    manifest = (
        HEADER.pack(
            program.entry,
            stack_pointer,
            heap,
            len(image),
            seed,
            int(time.time()),
            len(segments),
            len(files),
        )
        + tables
    )
    image[: len(manifest)] = manifest
    return bytes(image)
