"""Writes a table of calls as C, for the programs of driver/.

A table names the public arguments of each function. Every other argument is a secret, of the type
that the header declares.
"""

import random
import re
from dataclasses import dataclass

_SCRATCH = ("work", "scratch", "memory")
_ALWAYS_PUBLIC = ("size_t", "unsigned", "gfgen_layout")
_PERIOD = 509  # elements; a prime, so that the rows of a matrix differ
_STAGGER = 37


@dataclass(frozen=True)
class Calls:
    """The functions whose names match, each called once for each of the shapes.

    A shape maps public parameters to C expressions. Its `count` is the number of elements in each
    secret array, by default n.
    """

    pattern: str
    shapes: tuple | list = ({},)
    succeeds: bool = False  # whether it returns a public status, which must be 0


@dataclass(frozen=True)
class Statement:
    function: str
    public_arguments: str
    code: str


@dataclass(frozen=True)
class Elements:
    """How elements lie in memory: `digits` numbers below `limit`, of `digit_bytes` each."""

    limit: int
    digit_bytes: int
    digits: int = 1

    @property
    def size(self):
        return self.digits * self.digit_bytes


def declarations(header):
    """The functions of a header, each with its parameters as (type, name)."""
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    code = re.sub(r"(?m)^#(.*\\\n)*.*", "", code)
    functions = {}
    for name, listed in re.findall(r"(?m)^\w[\w *]*?\b(\w+)\(([^;{]*)\)\s*[;{]", code):
        parameters = [] if listed == "void" else " ".join(listed.split()).split(", ")
        matches = (re.fullmatch(r"(.*?) ?(\w+)(\[\d+\])?", text) for text in parameters)
        functions[name] = [(match[1], match[2]) for match in matches]
    return functions


def _argument(kind, name, shape):
    if name in shape:
        return str(shape[name])
    if name in _SCRATCH:
        return "scratch()"
    assert kind not in _ALWAYS_PUBLIC, f"the table gives no value for `{name}`"
    if not kind.endswith("*"):
        return f"*({kind} *)secret(sizeof({kind}))"
    # Bytes hold elements too, packed or not.
    item = "ELEMENT_BYTES" if "uint8_t" in kind else f"sizeof({kind[:-1].strip()})"
    return f"secret({shape.get('count', shape.get('n', 1))} * {item})"


def statements(header, table, prefix=""):
    """The calls of a header's functions. The first row of the table that matches one serves it."""
    for function, parameters in declarations(header).items():
        name = function.removeprefix(prefix)
        row = next((row for row in table if re.fullmatch(row.pattern, name)), None)
        for shape in row.shapes if row else ():
            arguments = ", ".join(_argument(*parameter, shape) for parameter in parameters)
            call = re.sub(r"\bF_", prefix, f"{function}({arguments})")
            code = f'require({call} == 0, "{name} refused");' if row.succeeds else f"{call};"
            numbers = (f"{key}={value}" for key, value in shape.items() if isinstance(value, int))
            yield Statement(function, ", ".join(numbers), code)


def secret_kinds(elements):
    """The bytes of each kind of secret, and how far each operand starts from the one before."""
    rng = random.Random(1)

    def element(*digits):
        padded = [*digits, *[0] * (elements.digits - len(digits))]
        return b"".join(digit.to_bytes(elements.digit_bytes, "little") for digit in padded)

    def any_element():
        return element(*(rng.randrange(elements.limit) for _ in range(elements.digits)))

    def mostly_zero():
        largest = element(*[elements.limit - 1] * elements.digits)
        return rng.choice([*[element(0)] * 4, element(1), largest, any_element()])

    stagger = _STAGGER * elements.size
    return {
        "random": (b"".join(any_element() for _ in range(_PERIOD)), stagger),
        "zeros": (element(0) * _PERIOD, 0),
        "ones": (element(1) * _PERIOD, 0),
        "sparse": (b"".join(mostly_zero() for _ in range(_PERIOD)), stagger),
        # These two are for packed arrays, and for functions that refuse what is no element.
        "equal bytes": (rng.randbytes(_PERIOD * elements.size), 0),
        "all bits": (b"\xff" * _PERIOD * elements.size, 0),
    }


def _literal(content):
    lines = (content[at : at + 24].hex(" ") for at in range(0, len(content), 24))
    return "\n     ".join('"\\x' + line.replace(" ", "\\x") + '"' for line in lines)


def render(subject):
    kinds = secret_kinds(subject.elements)
    chosen = [kinds[name] for name in subject.kinds or kinds]
    calls = subject.statements
    lines = [
        "#include <string.h>",
        '#include "driver.h"',
        *(f'#include "{header}"' for header in subject.headers),
        f"#define ELEMENT_BYTES ((size_t){subject.elements.size})",
        f"const bool wipes_before_freeing = {int(subject.wipes)};",
        f"const size_t call_count = {len(calls)}, secret_kind_count = {len(chosen)};",
        "const struct secret_kind secret_kinds[] = {",
        *(f"    {{{_literal(data)}, {len(data)}, {stagger}}}," for data, stagger in chosen),
        "};",
        "const struct call calls[] = {",
        *(f'    {{"{call.function}", "{call.public_arguments}"}},' for call in calls),
        "};",
        f"int choose_backend(const char *name) {{ {subject.choose_backend} }}",
        "void make_call(size_t index) {",
        "    switch (index) {",
        *(f"    case {i}: {{ {call.code} }} break;" for i, call in enumerate(calls)),
        "    }",
        "}",
    ]
    return "\n".join(lines) + "\n"
