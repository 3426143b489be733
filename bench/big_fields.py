"""Products in large fields by each strategy, as in Table 8 of the 128-bit MPKC paper."""

import dataclasses
import platform
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path

from generated_programs import build, output_of, print_table

from gfgen.spec import load_specs

BITS = (128, 256, 384)
ROUNDS = 6
BACKENDS = ("neon", "portable") if platform.machine() == "aarch64" else ("ssse3", "portable")
# Each row: its title, the suffix of its fields' names, and the strategy to force.
ROWS = (
    ("Carry-less, sparse polynomial", "", None),
    ("Karatsuba on byte planes", "_bytes", "planes"),
    ("FFT on byte planes", "_bytes", "fft_planes"),
    ("Bit slices", "_bytes", "bit_slices"),
    ("The planner's choice", "_bytes", None),
)


def nanoseconds(program: Path, bits: int) -> dict[str, float]:
    """For each back end, the time of one product of `vec_mul` on 16 KiB."""
    _, header, *lines = output_of(program)
    column = header.index("vec_mul") - len(header)
    return {line[0]: bits / 8 / float(line[column]) for line in lines}


def main() -> None:
    times: dict[tuple[str, int, str], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        programs = {}
        for (title, suffix, prefer), bits in product(ROWS, BITS):
            spec = dataclasses.replace(load_specs(f"gf2_{bits}{suffix}")[0], backends=BACKENDS)
            programs[title, bits] = build(spec, Path(folder, f"{title}{bits}"), prefer=prefer)
        # Rounds are interleaved, so that a slow spell of the machine falls on every method.
        for _, (title, bits) in product(range(ROUNDS), programs):
            for backend, time in nanoseconds(programs[title, bits], bits).items():
                times[title, bits, backend].append(time)
    rows = [
        [title, *(f"{min(times[title, bits, name]):.1f}" for name in BACKENDS for bits in BITS)]
        for title, _, _ in ROWS
    ]
    header = ["Method", *(f"{bits} bits, {name}" for name in BACKENDS for bits in BITS)]
    print_table("Nanoseconds for each product in large fields", header, rows)


if __name__ == "__main__":
    main()
