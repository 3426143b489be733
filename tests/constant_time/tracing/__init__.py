"""Puts probes in a compiler's assembly, for driver/by_trace.c.

A probe sees the outcome of each conditional branch, the target of each indirect one, the registers
that make up each address, the mask of a masked access, and the operands of a division. The
compiler's own instructions stay, in their order. One that the probes cannot follow is an error.
"""

import re
from itertools import pairwise

from constant_time.tracing.aarch64 import Aarch64
from constant_time.tracing.x86_64 import X86

_DIALECTS = {"x86_64": X86, "aarch64": Aarch64}
# driver/probe_*.S has versions of these that trace their arguments.
_MEMORY_FUNCTION = re.compile(r"\b(?:__)?(memcpy|memmove|memset)(?:_chk)?\b")
_FUNCTION = re.compile(r"\t\.type\s+([\w.]+),\s*[@%]function")


def _probed_lines(text, dialect):
    # A register's value need not be seen twice while it stays the same.
    seen = set()
    for line in text.splitlines():
        code = line.partition(dialect.comment)[0].strip()
        if code.endswith(":"):
            seen = set()
        if not code or code.startswith(".") or code.endswith(":"):
            yield line
            continue
        code = _MEMORY_FUNCTION.sub(r"traced_\1", code)
        registers = [name for name in dialect.address_registers(code) if name not in seen]
        yield from dialect.rewrite(code, registers)
        seen = dialect.unchanged(code, {*seen, *registers})


def with_probes(assembly, architecture):
    dialect = _DIALECTS[architecture]()
    lines = []
    starts = [function.start() for function in _FUNCTION.finditer(assembly)]
    for start, end in pairwise([0, *starts, len(assembly)]):
        text = assembly[start:end]
        if function := _FUNCTION.match(text):
            lines += dialect.start_function(function[1], text)
        lines += _probed_lines(text, dialect)
    return "\n".join(lines) + "\n"
