"""Times gfgen's NumPy arrays beside galois, and how long `gfgen.load` takes.

Arguments, if any, are parts of the titles of the rows to run.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from statistics import median
from typing import Any

import numpy as np

import gfgen

ELEMENTS = 1 << 16
ORDER = 256
SECONDS_PER_TURN = 0.02
SECONDS_PER_ROW = 2
CACHED_LOADS = 7

MODULI = {8: 0x11D, 16: 0x1100B, 32: 0x100400007, 128: (1 << 128) + 0x87}
PRODUCT_TARGETS = {8: 30, 16: 30, 32: 100, 128: 1000}
MATRIX_TARGET = 100
LOADED = ("gf2_8_aes", "gf2_32_tower", "gf2_128", "gf2_128_tower")
FIRST_LOAD_TARGET, CACHED_LOAD_TARGET = 10.0, 0.3


@dataclass(frozen=True)
class Row:
    title: str
    bits: int
    operation: Callable[[Any, Any], Any]
    shapes: tuple[tuple[int, ...], tuple[int, ...]]
    target: int | None = None


def rows() -> Iterator[Row]:
    vectors, square = ((ELEMENTS,), (ELEMENTS,)), (ORDER, ORDER)
    for bits, target in PRODUCT_TARGETS.items():
        yield Row(f"a * b, {bits} bits", bits, lambda a, b: a * b, vectors, target)
    for bits in (8, 16, 32):  # Above these, galois takes minutes for one matrix.
        yield Row(f"A @ B, {bits} bits", bits, lambda a, b: a @ b, (square, square), MATRIX_TARGET)
        yield Row(
            f"solve(A, b), {bits} bits", bits, np.linalg.solve, (square, (ORDER,)), MATRIX_TARGET
        )
        yield Row(
            f"solve(A, B), {bits} bits", bits, np.linalg.solve, (square, square), MATRIX_TARGET
        )
    for bits in (8, 16):
        yield Row(f"c * a, {bits} bits", bits, lambda c, a: c * a, ((), (ELEMENTS,)))
        yield Row(f"a / b, {bits} bits", bits, lambda a, b: a / b, vectors)


@cache
def galois_field(bits: int) -> Any:
    """In galois's default mode: tables up to 20 bits, compiled loops to 62, Python above."""
    import galois

    return galois.GF(2, bits, irreducible_poly=MODULI[bits], primitive_element=2, verify=False)


def seconds_of(action: Callable[[], object], cpu: Callable[[], float] = time.process_time) -> float:
    """Elapsed time, or CPU time if that is less: a long call is not charged for other programs'
    turns on the CPU, nor for using several cores."""
    cpu_start, start = cpu(), time.perf_counter()
    action()
    return min(time.perf_counter() - start, cpu() - cpu_start)


def cpu_time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def interleaved(actions: Sequence[Callable[[], object]]) -> list[list[float]]:
    """For each action, the time of each call. They take turns until the row's time is up."""
    times: list[list[float]] = [[] for _ in actions]
    row_ends = time.perf_counter() + SECONDS_PER_ROW
    while time.perf_counter() < row_ends:
        for action, own in zip(actions, times, strict=True):
            turn_ends = time.perf_counter() + SECONDS_PER_TURN
            own.append(seconds_of(action))
            while time.perf_counter() < turn_ends:
                own.append(seconds_of(action))
    return times


def compare(row: Row) -> list[str]:
    F, GF = gfgen.load(gfgen.polynomial(modulus=MODULI[row.bits])), galois_field(row.bits)
    ours = [F.random(shape, seed=i, nonzero=True) for i, shape in enumerate(row.shapes)]
    theirs = [GF(operand.tolist()) for operand in ours]
    # This is also the warm-up, in which both compile.
    if row.operation(*ours).tolist() != row.operation(*theirs).tolist():
        raise SystemExit(f"{row.title}: the results differ")
    our_times, their_times = interleaved(
        [lambda: row.operation(*ours), lambda: row.operation(*theirs)]
    )
    ratio = min(their_times) / min(our_times)
    return [
        row.title,
        duration(min(our_times)),
        duration(min(their_times)),
        f"{ratio:.0f}",
        f"{median(their_times) / median(our_times):.0f}",
        "" if row.target is None else f"{row.target} {verdict(ratio >= row.target)}",
    ]


def time_loading(name: str) -> list[str]:
    """Whole processes, from the start of Python to its exit."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", f"import gfgen; gfgen.load({name!r})"]
        environment = {**os.environ, "GFGEN_CACHE_DIR": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        load = partial(subprocess.run, command, env=environment, check=True)
        first, *cached = (seconds_of(load, cpu_time_of_children) for _ in range(1 + CACHED_LOADS))
    return [
        f"load({name})",
        duration(first),
        f"{duration(FIRST_LOAD_TARGET)} {verdict(first < FIRST_LOAD_TARGET)}",
        duration(min(cached)),
        f"{duration(CACHED_LOAD_TARGET)} {verdict(min(cached) < CACHED_LOAD_TARGET)}",
    ]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "us")
    return f"{seconds * scale:.3g} {unit}"


def print_table(heading: Sequence[str], lines: Sequence[Sequence[str]]) -> None:
    if not lines:
        return
    widths = [max(map(len, column)) for column in zip(heading, *lines, strict=True)]
    print()
    for cells in (heading, ["-" * width for width in widths], *lines):
        print("|", " | ".join(map(str.ljust, cells, widths)), "|", flush=True)


def main() -> None:
    def is_chosen(title: str) -> bool:
        return any(part in title for part in sys.argv[1:] or [""])

    backend = gfgen.load("gf2_8_raid").backend
    print(f"NumPy arrays on {backend}: {ELEMENTS} elements, {ORDER} x {ORDER} matrices", flush=True)
    print_table(
        ["Case", "Ours", "galois", "Ratio", "Of medians", "Target"],
        [compare(row) for row in rows() if is_chosen(row.title)],
    )
    print_table(
        ["Case", "First", "Target", "Cached", "Target"],
        [time_loading(name) for name in LOADED if is_chosen(f"load({name})")],
    )


if __name__ == "__main__":
    main()
