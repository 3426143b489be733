"""The parts that the terminal's table, docs/performance.md and the README are made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import grids
from .markdown import table
from .results import Report, Row, Scoreboard
from .table import comparison_table, peer_name, peer_speed, ratio_cell, speed, tally


def _without_sweeps(rows: Sequence[Row]) -> str:
    return comparison_table([row for row in rows if "sweep" not in row.tags])


@dataclass(frozen=True)
class Section:
    suite: str
    title: str
    render: Callable[[Sequence[Row]], str] = comparison_table


SECTIONS = {
    "fields": Section("fields", "Binary fields, 16 KiB operands"),
    "prime": Section("prime", "GF(31) beside plain loops"),
    "big-fields": Section("big-fields", "Large fields: ns per product", grids.strategies_table),
    "latency": Section("cliffs", "Latency of single elements", grids.latency_table),
    "short-arrays": Section("cliffs", "Short and misaligned arrays: ns", grids.short_arrays_table),
    "ladder": Section("cliffs", "The order of the back ends", grids.ladder_verdict),
    "matrices": Section("matrices", "Matrices"),
    "numpy": Section("numpy", "NumPy arrays"),
    "gen": Section("gen", "The generator"),
    "raidq": Section("raidq", "The RAIDq library", _without_sweeps),
    "raidq-tool": Section("raidq-tool", "The raidq tool"),
    "polymul": Section("polymul", "polymul"),
    "signatures": Section("signatures", "UOV and Rainbow"),
    "research": Section("research", "The research schemes"),
}

# The README's rows: a label, a suite, a title, and the tags that tell rows of one title apart.
_FASTEST = {"configuration": "fastest"}
_HEADLINES: Sequence[tuple[str, str, str, dict[str, str]]] = (
    ("`vec_axpy` in any 8-bit field", "fields", "vec_axpy, any 8-bit", _FASTEST),
    ("`vec_axpy` in any 32-bit field", "fields", "vec_axpy, any 32-bit", _FASTEST),
    ("`vec_axpy` in GF(2^128)", "fields", "vec_axpy, gf2_128", _FASTEST),
    ("`vec_mul` in a 128-bit tower", "fields", "vec_mul, gf2_128_tower", _FASTEST),
    ("NumPy, 256 × 256 product in GF(2^8)", "numpy", "A @ B, 8 bits", {}),
    ("RAIDq, encoding 10+4", "raidq", "Encode 10+4, 16 KiB", {}),
    ("polymul, 2^14 words", "polymul", "2^14 words", {"series": "gf2x"}),
    ("polymul, 2^14 words", "polymul", "2^14 words", {"series": "bitpolymul2"}),
    ("UOV Ip, signing", "signatures", "uov-r3-Ip-classic sign", {}),
    ("UOV Ip, verifying", "signatures", "uov-r3-Ip-classic verify", {}),
)


def headline(board: Scoreboard) -> str:
    lines = []
    for label, suite, title, tags in _HEADLINES:
        rows = (row for row in board.rows(suite) if row.title == title)
        row = next(row for row in rows if tags.items() <= row.tags.items())
        lines.append(
            [label, speed(row, row.ours), peer_name(row), peer_speed(row), ratio_cell(row)]
        )
    where = f"{board.machine['cpu']}, one core, `{board.machine['backend']}`"
    return table([where, "gfgen", "Fastest peer", "Theirs", "Ratio"], lines, left=(0, 2))


def conditions(board: Scoreboard) -> str:
    machine, reports = board.machine, board.suites.values()
    versions = {name: version for r in reports for name, version in r.peer_versions.items()}
    load = max(report.load for report in reports)
    lines = [
        f"- **CPU:** {machine['cpu']}, with {machine['features'] or 'no wide vectors'}.",
        f"- **Back end:** `{machine['backend']}`, built by {machine['compiler']} with `-O2`.",
        f"- **Load average:** up to {load:.1f} on {machine['cores']} cores; 1 is the benchmark's.",
    ]
    if versions:
        lines.append(f"- **Peers:** {'; '.join(map(' '.join, sorted(versions.items())))}.")
    return "\n".join(lines)


def summary(board: Scoreboard) -> str:
    return tally([row for report in board.suites.values() for row in report.rows])


def suite_tables(suite: str, report: Report) -> str:
    sections = [section for section in SECTIONS.values() if section.suite == suite]
    return "\n".join(f"## {it.title}\n\n{it.render(report.rows)}\n" for it in sections)


def whole_table(board: Scoreboard) -> str:
    tables = [suite_tables(name, report) for name, report in board.suites.items()]
    return "\n".join(["# Scoreboard\n", f"{conditions(board)}\n", *tables, f"{summary(board)}\n"])
