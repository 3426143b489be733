"""Probes for AArch64.

Jump tables here reach only a short way, so a function that has one must not grow. There, an
instruction with probes moves to a section of its own, and a branch takes its place. Elsewhere it
stays, since qemu is slow to follow a branch to another page.
"""

import re

_ADDRESS = re.compile(r"\[((?:x\d+|sp)\b[^\]]*)\]")
_GENERAL = re.compile(r"\b[xw]\d+\b")
_INDIRECT_BRANCH = re.compile(r"(?m)^\s+br\s")
_CONDITIONS = "eq|ne|cs|hs|cc|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le"
_BRANCH = re.compile(rf"((?:b\.?(?:{_CONDITIONS})|[ct]bn?z)\s+(?:.*,\s*)?)(\S+)")
# These take addresses or time from places that no probe looks at.
_UNKNOWN = re.compile(r"(fdiv|fsqrt|dc|cpy\w*|set[pme]\w*)\s|.*\bz\d+\.")


def _probe(value):
    target = "w0" if value.startswith("w") else "x0"
    keep, restore = "stp x0, x30, [sp, -16]!", "ldp x0, x30, [sp], 16"
    return [keep, f"mov {target}, {value}", "bl trace_probe", restore]


def _revealed(code):
    """The registers that the instruction reveals, apart from its address."""
    if _UNKNOWN.match(code):
        raise AssertionError(f"the tracer cannot follow `{code}`")
    registers = _GENERAL.findall(code)
    if re.match(r"[su]div\s", code):
        return registers[1:]
    return registers if re.match(r"bl?r\s|\w+\s+sp,", code) else []


def _aside(lines):
    return ['.pushsection .text.probes, "ax"', ".balign 4", *lines, ".popsection"]


class Aarch64:
    comment = "//"

    def __init__(self):
        self._probed = 0
        self._may_grow = True

    def start_function(self, name, text):
        self._may_grow = not _INDIRECT_BRANCH.search(text)
        return _aside([f"{name}.probes:"])

    def address_registers(self, code):
        """Any change of sp by a register is seen, so sp itself is known."""
        address = _ADDRESS.search(code)
        return _GENERAL.findall(address[1]) if address else []

    def unchanged(self, code, registers):
        """Those that it keeps, or moves by a constant, which reveals nothing new."""
        if code.startswith("bl") or re.search(r"\], *x", code):
            return set()
        named = {name[1:] for name in _GENERAL.findall(_ADDRESS.sub("", code))}
        return {name for name in registers if name[1:] not in named}

    def rewrite(self, code, registers):
        there, back = f".Lprobes{self._probed}", f".Lback{self._probed}"
        if branch := _BRANCH.fullmatch(code):
            not_taken = [f"{branch[1]}1f", *_probe("0"), f"b {back}"]
            probed = [*not_taken, "1:", *_probe("1"), f"b {branch[2]}"]
        elif values := registers + _revealed(code):
            probed = [*(line for value in values for line in _probe(value)), code]
        else:
            return [code]
        self._probed += 1
        if not self._may_grow:
            probed = [f"b {there}", *_aside([f"{there}:", *probed, f"b {back}"])]
        return [*probed, f"{back}:"]
