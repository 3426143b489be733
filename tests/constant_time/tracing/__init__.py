"""Puts probes in a compiler's assembly, for driver/by_trace.c.

A probe sees the outcome of each conditional branch, the target of each indirect one, the registers
that make up each address, the mask of a masked access, and the operands of a division. The
compiler's own instructions stay, in their order. One that the probes cannot follow is an error.
"""

import re

from constant_time.tracing.aarch64 import Aarch64
from constant_time.tracing.x86_64 import X86

_DIALECTS = {"x86_64": X86, "aarch64": Aarch64}
# driver/probe_*.S has versions of these that trace their arguments.
_MEMORY_FUNCTION = re.compile(r"\b(?:__)?(memcpy|memmove|memset)(?:_chk)?\b")
_FUNCTION = re.compile(r"\s*\.type\s+([\w.]+),\s*[@%]function")


def with_probes(assembly, architecture):
    dialect = _DIALECTS[architecture]()
    lines = []
    # A register's value need not be seen twice while only vector instructions come between.
    seen = set()
    for line in assembly.splitlines():
        code = line.partition(dialect.comment)[0].strip()
        if code.endswith(":"):
            seen.clear()
        if function := _FUNCTION.match(line):
            lines += dialect.start_function(function[1])
        if not code or code.startswith(".") or code.endswith(":"):
            lines.append(line)
            continue
        code = _MEMORY_FUNCTION.sub(r"traced_\1", code)
        registers = [name for name in dialect.address_registers(code) if name not in seen]
        lines += dialect.rewrite(code, registers)
        seen.update(registers)
        if not dialect.keeps_registers(code):
            seen.clear()
    return "\n".join(lines) + "\n"
