"""Probes for AArch64.

Branches and jump tables here reach only a short way, so the code must not grow. An instruction
with probes moves to a section of its own, and a branch takes its place.
"""

import re

_ADDRESS = re.compile(r"\[((?:x\d+|sp)\b[^\]]*)\]")
_GENERAL = re.compile(r"\b[xw]\d+\b")
_VECTOR = re.compile(r"\b[vq]\d+\b")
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
        self._moved = 0

    def start_function(self, name):
        return _aside([f"{name}.probes:"])

    def address_registers(self, code):
        """Any change of sp by a register is seen, so sp itself is known."""
        address = _ADDRESS.search(code)
        return _GENERAL.findall(address[1]) if address else []

    def keeps_registers(self, code):
        """Or moves them by a constant, which reveals nothing new."""
        return bool(_VECTOR.search(code)) and not _GENERAL.search(_ADDRESS.sub("", code))

    def rewrite(self, code, registers):
        there, back = f".Lprobes{self._moved}", f".Lback{self._moved}"
        if branch := _BRANCH.fullmatch(code):
            taken = ["1:", *_probe("1"), f"b {branch[2]}"]
            moved = [f"{branch[1]}1f", *_probe("0"), f"b {back}", *taken]
        elif values := registers + _revealed(code):
            moved = [*(line for value in values for line in _probe(value)), code, f"b {back}"]
        else:
            return [code]
        self._moved += 1
        return [f"b {there}", *_aside([f"{there}:", *moved]), f"{back}:"]
