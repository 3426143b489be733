"""Writes a field's operations and their expected results as the C table of adapter.h."""

from pathlib import Path

import jinja2

from generated.harness.odd_operations import Stored, odd_operations_of
from generated.harness.operations import element, operations_of

_TEMPLATE = Path(__file__).with_name("adapter.c.jinja")


def _string_literal(content):
    """Compilers read long strings much faster than long lists of numbers."""
    lines = (content[at : at + 24].hex(" ") for at in range(0, len(content), 24))
    return "\n    ".join('"\\x' + line.replace(" ", "\\x") + '"' for line in lines)


def render_adapter(spec):
    tables = {}

    def table_name(operand):
        size = (operand.layout.stride + 7) // 8
        content = b"".join(value.to_bytes(size, "little") for value in operand.values)
        return tables.setdefault(_string_literal(content), f"samples_{len(tables)}")

    p = spec.field.characteristic
    operations = operations_of(spec) if p == 2 else odd_operations_of(spec)
    for operation in operations:
        for operand in operation.operands:
            table_name(operand)
    template = jinja2.Template(
        _TEMPLATE.read_text(), undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    return template.render(
        F=spec.name,
        bits=spec.field.bits,
        p=p,
        element=element(spec.field.bits) if p == 2 else Stored(spec.field).layout,
        operations=operations,
        tables=dict(tables),
        table_name=table_name,
    )
