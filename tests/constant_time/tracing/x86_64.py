"""Probes for x86-64, in AT&T syntax. Each brings its value to %rax, and changes no flag."""

import re

_ADDRESS = re.compile(r"\((%[^)]*|,[^)]*)\)")
_PREFIX = re.compile(r"^(?:(?:rep\w*|lock|notrack|bnd)\b[;\s]*)+")
_VECTOR = re.compile(r"%[xyz]mm\d")
_GENERAL = re.compile(r"%(?![xyz]mm|k\d)")
_STRING = re.compile(r"(movs|stos|lods)[bwlq]")
# These take addresses or time from places that no probe looks at.
_UNKNOWN = re.compile(
    r"v?maskmov(dqu|q)|(cmps|scas)[bwlq]?|xlatb?|loop\w*|j[er]cxz"
    r"|v?(div|sqrt)[sp][sd]|f(div|sqrt)\w*|v?pcmp[ei]str[im]"
)
_LOAD = {"q": "movq {}, %rax", "l": "movl {}, %eax", "w": "movzwl {}, %eax", "b": "movzbl {}, %eax"}
_DIVIDEND = {"q": ("%rax", "%rdx"), "l": ("%eax", "%edx"), "w": ("%ax", "%dx"), "b": ("%al", "%ah")}


def _split(code):
    mnemonic, *operands = _PREFIX.sub("", code).split(maxsplit=1) or [code]
    return mnemonic, "".join(operands)


def _probe(load):
    return ["movq %rax, trace_saved(%rip)", load, "leaq -128(%rsp), %rsp", "call trace_probe"]


def _loads(code):
    """How to load each value that the instruction reveals, apart from its address."""
    mnemonic, operands = _split(code)
    if _UNKNOWN.fullmatch(mnemonic) or re.match(r"bt[crs]?[wlq]\s+%.*\(", code):
        raise AssertionError(f"the tracer cannot follow `{code}`")
    if mnemonic.startswith(("jmp", "call")):
        return [f"movq {operands[1:]}, %rax"] if operands.startswith("*") else []
    if mnemonic.startswith("j"):
        return [f"movl $0, %eax; set{mnemonic[1:]} %al"]
    if string := _STRING.fullmatch(mnemonic):
        pointers = {"movs": ["%rdi", "%rsi"], "stos": ["%rdi"], "lods": ["%rsi"]}[string[1]]
        count = ["%rcx"] if code.startswith("rep") else []
        return [f"movq {register}, %rax" for register in pointers + count]
    if re.fullmatch(r"i?div[bwlq]", mnemonic):
        size = mnemonic[-1]
        return [_LOAD[size].format(value) for value in (operands, *_DIVIDEND[size])]
    if stack := re.fullmatch(r"(%\w+), %rsp", operands):
        return [f"movq {stack[1]}, %rax"]
    return _mask_loads(mnemonic, operands) if _ADDRESS.search(operands) else []


def _mask_loads(mnemonic, operands):
    """A mask chooses which bytes are accessed. Before AVX-512, it is the signs of a vector."""
    if mask := re.search(r"\{(%k\d)\}", operands):
        return [f"kmovq {mask[1]}, %rax"]
    if "maskmov" in mnemonic or "gather" in mnemonic:
        mask = operands.split(", ")[1 if "maskmov" in mnemonic else 0]
        kind = "pd" if mnemonic.endswith(("q", "pd")) else "ps"
        return [f"vmovmsk{kind} {mask}, %eax"]
    return []


def _register_loads(name):
    """The index of a gather is a vector, which is seen word by word."""
    if not _VECTOR.match(name):
        return [f"movq {name}, %rax"]
    size = {"x": 16, "y": 32, "z": 64}[name[1]]
    store = f"vmovups {name}, trace_vector(%rip)"
    return [f"{store}; movq trace_vector+{at}(%rip), %rax" for at in range(0, size, 8)]


class X86:
    comment = "#"

    def start_function(self, name, text):
        return []

    def address_registers(self, code):
        """Any change of %rsp by a register is seen, so %rsp itself is known."""
        address = _ADDRESS.search(code)
        if not address or code.startswith(("lea", "nop")):
            return []
        return [name for name in re.findall(r"%\w+", address[1]) if name not in ("%rip", "%rsp")]

    def unchanged(self, code, registers):
        """All, after a vector instruction. Others may write registers that they do not name."""
        if "gather" in code or "scatter" in code:
            return set()  # the index is not a general register
        is_vector = _VECTOR.search(code) and not _GENERAL.search(_ADDRESS.sub("", code))
        return registers if is_vector else set()

    def rewrite(self, code, registers):
        loads = [load for name in registers for load in _register_loads(name)] + _loads(code)
        return [*(line for load in loads for line in _probe(load)), code]
