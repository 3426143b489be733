"""Times `wasm-simd128` under Node, beside our portable code there and beside native SSSE3."""

import ctypes
import dataclasses
import json
import shutil
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from gfgen.compiling import find_compiler, write_sources
from gfgen.render import render_library
from gfgen.spec import load_specs
from scoreboard.command import run_main
from scoreboard.programs import output_of
from scoreboard.results import BenchError, Report, Row, Timing, condensed
from scoreboard.sections import suite_tables
from scoreboard.settings import ROOT, Settings
from scoreboard.timing import elapsed_seconds

SOURCES = ROOT / "bench/wasm"
BYTES = 16384
TURNS = 6
# In the order of calls.c.
OPERATIONS = ("vec_axpy", "vec_mul")
FIELDS = ("gf2_8_raid", "gf2_16_par2", "gf2_128", "babybear", "goldilocks")
TARGETED = ("vec_axpy, gf2_8_raid", "vec_axpy, gf2_16_par2")
TARGETS = {"portable": 3, "native": 0.5}

_CLANG = "clang-16" if shutil.which("clang-16") else "clang"  # Debian 12's own is too old
_FOR_WASM = (
    *(_CLANG, "--target=wasm32", "-mbulk-memory", "-ffreestanding", "-nostdlib"),
    "-Wl,--no-entry,--export-all",
)

Results = Sequence[tuple[int, float]]
"""For each operation, the digest of its result and its seconds."""


def has_tools() -> bool:
    return all(map(shutil.which, (_CLANG, "wasm-ld", "node")))


def folder_of(settings: Settings, name: str) -> Path:
    return settings.folder / "webassembly" / name


def prepare(settings: Settings) -> None:
    builds = {
        "simd.wasm": [*_FOR_WASM, "-msimd128"],
        "plain.wasm": [*_FOR_WASM],
        "native.so": [*find_compiler("the benchmark"), "-shared", "-fPIC"],
    }
    backends = ("portable", "ssse3", "wasm-simd128")
    for name in FIELDS if has_tools() else ():
        spec, folder = load_specs(name)[0], folder_of(settings, name)
        spec = dataclasses.replace(spec, name="probe", conversions=(), backends=backends)
        shutil.rmtree(folder, ignore_errors=True)
        write_sources(folder, render_library(spec))
        sources: list[str | Path] = ["-I", folder, folder / "probe.c", SOURCES / "calls.c"]
        for product, compiler in builds.items():
            output_of([*compiler, "-O2", *sources, "-o", folder / product])


def under_node(module: Path, portable: bool) -> Results:
    numbers = map(str, (int(portable), *range(len(OPERATIONS))))
    printed = output_of(["node", "--no-liftoff", SOURCES / "time.mjs", module, *numbers])
    return [(digest, seconds) for digest, seconds in json.loads(printed)]


def natively(path: Path) -> Results:
    """Empty on a CPU without SSSE3."""
    library, calls = ctypes.CDLL(str(path)), 100
    if library.probe_set_backend(b"ssse3") != 0:
        return []
    results = []
    for operation in range(len(OPERATIONS)):
        library.prepare(0)
        library.repeat(operation, 1)
        digest = library.digest()
        trials = [elapsed_seconds(partial(library.repeat, operation, calls)) for _ in range(30)]
        results.append((digest, min(trials) / calls))
    return results


def rows_of(title: str, turns: Mapping[str, Sequence[tuple[int, float]]]) -> list[Row]:
    """One beside the portable code, and one beside native code."""
    if len({digest for results in turns.values() for digest, _ in results}) != 1:
        raise BenchError(f"{title}: the builds' results differ")
    timings = [Timing(name, [seconds for _, seconds in results]) for name, results in turns.items()]
    return [
        Row(
            title,
            timings[0].samples,
            bytes=BYTES,
            peers=[timing for timing in timings if timing.name.startswith(kind)],
            target=target if title in TARGETED else 0,
        )
        for kind, target in TARGETS.items()
    ]


def measure_field(settings: Settings, name: str) -> list[Row]:
    folder = folder_of(settings, name)
    builds = {
        "ours": partial(under_node, folder / "simd.wasm", False),
        # Given the instructions, clang turns some of the portable code into vectors itself.
        "portable, -msimd128": partial(under_node, folder / "simd.wasm", True),
        "portable": partial(under_node, folder / "plain.wasm", True),
        "native ssse3": partial(natively, folder / "native.so"),
    }
    turns = [
        {build: run() for build, run in builds.items()}
        for _ in range(1 if settings.quick else TURNS)
    ]
    rows = []
    for index, operation in enumerate(OPERATIONS):
        own = {build: [turn[build][index] for turn in turns if turn[build]] for build in builds}
        rows += rows_of(f"{operation}, {name}", own)
    return rows


def measure(settings: Settings) -> Report:
    if not has_tools():
        return Report([Row(title, []) for title in TARGETED])
    rows = [row for name in FIELDS for row in measure_field(settings, name)]
    return Report(rows, {"Node": output_of(["node", "--version"]).strip().removeprefix("v")})


def main() -> None:
    settings = Settings()
    prepare(settings)
    print(suite_tables("wasm", Report([condensed(row) for row in measure(settings).rows])))


if __name__ == "__main__":
    run_main(main)
