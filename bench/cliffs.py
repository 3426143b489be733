"""Looks for places where speed falls off: odd widths, short and misaligned arrays, single elements.

It also names every case in which a back end is slower than a lower one.
"""

import dataclasses
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from generated_programs import build, output_of, print_table

from gfgen.algebra.gf2x import sparsest_irreducible
from gfgen.algebra.linear import set_bits
from gfgen.algebra.polynomial import PolynomialField
from gfgen.spec import load_specs
from gfgen.spec.model import FieldSpec

HERE = Path(__file__).with_suffix("")
# Bundled names, or the widths of polynomial fields.
FIELDS = (
    *("gf2_8_raid", "gf2_12_mceliece", "gf2_13_mceliece", "gf2_16_raidq", "24", "gf2_64"),
    *("gf2_120", "gf2_128", "gf2_128_tower", "gf2_163_nist", "gf2_571_nist"),
)
NOISE = 1.15  # a back end within this factor of a lower one is not slower
NOISE_NANOSECONDS = 5

Times = dict[str, dict[str, float]]  # by back end, best first, then by case


def spec_of(name: str) -> FieldSpec:
    if not name.isdigit():
        (spec,) = load_specs(name)
        if not isinstance(spec, FieldSpec):
            raise SystemExit(f"{name} is not a binary field")
        return dataclasses.replace(spec, conversions=())
    field = PolynomialField(sparsest_irreducible(int(name)))
    return dataclasses.replace(spec_of("gf2_8_raid"), field=field)


def measure(spec: FieldSpec, folder: Path) -> Times:
    times: Times = defaultdict(dict)
    for backend, case, time in output_of(build(spec, folder, HERE / "probe.c")):
        times[backend][case] = float(time)
    return times


def build_ntl(folder: Path) -> Path | None:
    program = folder / "ntl_latency"
    command = ["c++", "-O2", str(HERE / "ntl_latency.cpp"), "-lntl", "-o", str(program)]
    return program if subprocess.run(command, capture_output=True).returncode == 0 else None


def ntl_times(program: Path | None, spec: FieldSpec) -> list[str]:
    if program is None or not isinstance(spec.field, PolynomialField):
        return ["", ""]
    (times,) = output_of(program, *map(str, set_bits(spec.field.modulus)))
    return [f"{float(time):.0f}" for time in times]


def inversions(name: str, times: Times) -> list[str]:
    return [
        f"{name}, {case}: {upper} takes {time:.0f} ns, {lower} {times[lower][case]:.0f}"
        for upper, lower in pairwise(times)
        for case, time in times[upper].items()
        if time > NOISE * times[lower][case] + NOISE_NANOSECONDS
    ]


def main() -> None:
    rows, slower = [], []
    with tempfile.TemporaryDirectory() as folder:
        ntl = build_ntl(Path(folder))
        for name in sys.argv[1:] or FIELDS:
            spec = spec_of(name)
            times = measure(spec, Path(folder, name))
            backend, best = next(iter(times.items()))
            rows.append([name, *(f"{time:.0f}" for time in best.values()), *ntl_times(ntl, spec)])
            slower += inversions(name, times)
    title = (
        f"Nanoseconds on {backend}. Arrays are of 1 element, 256 bytes or 16 KiB; +1 is misaligned."
    )
    print_table(title, ["Field", *best, "NTL mul", "NTL inv"], rows)
    print("\nSlower than a lower back end:", *slower or ["nothing"], sep="\n  ")


if __name__ == "__main__":
    main()
