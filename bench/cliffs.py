"""Looks for places where speed falls off: odd widths, short and misaligned arrays, single elements.

Arguments, if any, are the fields to time: bundled names, spec files, or widths in bits.
"""

import dataclasses
import sys
from collections.abc import Sequence

from gfgen.algebra.gf2x import sparsest_irreducible
from gfgen.algebra.polynomial import PolynomialField
from scoreboard import grids, programs
from scoreboard.command import run_main
from scoreboard.libraries import Probe, binary_spec, build_probes
from scoreboard.results import BenchError, Report, Row, condensed
from scoreboard.settings import Settings

FIELDS = (
    *("gf2_8_raid", "gf2_12_mceliece", "gf2_13_mceliece", "gf2_16_par2", "24", "32", "gf2_64"),
    *("gf2_120", "gf2_128", "gf2_128_tower", "gf2_163_nist", "gf2_256", "gf2_571_nist"),
)
MOST_BITS = 1024
# Enough that a slow spell of the machine is seldom taken for a slow back end.
REPETITIONS = 48


def probe_of(name: str) -> Probe:
    if not name.isdecimal():
        spec = binary_spec(name)
        return Probe(spec.name, spec)
    if not 1 <= int(name) <= MOST_BITS:
        raise BenchError(f"a field has 1 to {MOST_BITS} bits, not {name}")
    field = PolynomialField(sparsest_irreducible(int(name)))
    return Probe(f"gf2_{name}", dataclasses.replace(binary_spec("gf2_8_raid"), field=field))


def prepare(settings: Settings, fields: Sequence[str] = FIELDS) -> None:
    build_probes(settings, [probe_of(name) for name in fields])


def measure(settings: Settings, fields: Sequence[str] = FIELDS) -> Report:
    probes = {probe.name: probe for probe in map(probe_of, fields)}
    libraries = [probe.library(settings) for probe in probes.values()]
    report = programs.run(settings, "cliffs_bench", *libraries, repetitions=REPETITIONS)

    def with_basis(row: Row) -> Row:
        """The plot joins the bulk speeds of polynomial fields."""
        if not row.bytes or not isinstance(probes[row.tags["field"]].spec.field, PolynomialField):
            return row
        return dataclasses.replace(row, tags={**row.tags, "basis": "polynomial"})

    return dataclasses.replace(report, rows=[with_basis(row) for row in report.rows])


def main() -> None:
    settings, fields = Settings(), sys.argv[1:] or FIELDS
    prepare(settings, fields)
    rows = [condensed(row) for row in measure(settings, fields).rows]
    every_inversion = grids.ladder_verdict(rows, most=len(rows))
    print(grids.latency_table(rows), grids.short_arrays_table(rows), every_inversion, sep="\n\n")


if __name__ == "__main__":
    run_main(main)
