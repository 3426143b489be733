"""`gen list`: the bundled fields."""

import json

import click

from gfgen.cli.console import show
from gfgen.cli.tables import table
from gfgen.explore.facts import kind_of, summary
from gfgen.spec import load_definition
from gfgen.spec.bundled import bundled_specs


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def listing(as_json: bool) -> None:
    """List the bundled fields, whose names serve wherever a spec does."""
    definitions = {name: load_definition(name) for name in bundled_specs()}
    names = sorted(definitions, key=lambda name: definitions[name].field.bits)
    rows = [
        {
            "name": name,
            "bits": definitions[name].field.bits,
            "kind": kind_of(definitions[name]),
            "summary": summary(bundled_specs()[name]),
        }
        for name in names
    ]
    if as_json:
        show(json.dumps(rows))
    else:
        show(table([list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]))
