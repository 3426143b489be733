"""Products in large fields by each strategy, as in Table 8 of the 128-bit MPKC paper."""

import dataclasses
import platform
import tempfile
from pathlib import Path

from generated_programs import build, output_of, print_table

from gfgen.spec import load_specs

BITS = (128, 256, 384)
BACKENDS = ("neon", "portable") if platform.machine() == "aarch64" else ("ssse3", "portable")
# Each row: its title, the suffix of its fields' names, and the strategy to force.
ROWS = (
    ("Carry-less, sparse polynomial", "", None),
    ("Karatsuba on byte planes", "_bytes", "planes"),
    ("FFT on byte planes", "_bytes", "fft_planes"),
    ("Bit slices", "_bytes", "bit_slices"),
    ("The planner's choice", "_bytes", None),
)


def nanoseconds(name: str, prefer: str | None) -> dict[str, float]:
    """For each back end, the time of one product of `vec_mul` on 16 KiB."""
    spec = dataclasses.replace(load_specs(name)[0], backends=BACKENDS)
    with tempfile.TemporaryDirectory() as folder:
        _, header, *lines = output_of(build(spec, Path(folder), prefer=prefer))
    column = header.index("vec_mul") - len(header)
    return {line[0]: spec.field.bits / 8 / float(line[column]) for line in lines}


def main() -> None:
    rows = []
    for title, suffix, prefer in ROWS:
        times = [nanoseconds(f"gf2_{bits}{suffix}", prefer) for bits in BITS]
        rows.append([title, *(f"{time[name]:.1f}" for name in BACKENDS for time in times)])
    header = ["Method", *(f"{bits} bits, {name}" for name in BACKENDS for bits in BITS)]
    print_table("Nanoseconds for each product in large fields", header, rows)


if __name__ == "__main__":
    main()
