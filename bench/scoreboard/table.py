"""The scoreboard's table: ours, the peer, the ratio, its spread, the targets and the floor."""

from collections.abc import Sequence

from . import judging
from .markdown import duration, number, table
from .results import Row, fastest

NOT_RUN = "not run"
_HEADING = ("Case", "Ours", "Peer", "Theirs", "Ratio", "Spread", "Target", "On AVX2", "Of floor")


def speed(row: Row, samples: Sequence[float]) -> str:
    """Ours or a peer's, in the row's unit."""
    if not samples:
        return NOT_RUN
    best, peer = min(samples), fastest(row.peers)
    if row.unit != "s":
        return f"{number(best)} {row.unit}"
    if row.bytes:
        return f"{number(row.bytes / best / 1e9)} GB/s"
    if "peer_cycles" in row.tags and peer:
        return f"{number(int(row.tags['peer_cycles']) * best / min(peer.samples) / 1000)}k cycles"
    return duration(best / int(row.tags.get("steps", 1)))


def peer_name(row: Row) -> str:
    if not row.peers:
        return ""
    return (fastest(row.peers) or row.peers[0]).name


def peer_speed(row: Row) -> str:
    if not row.peers:
        return ""
    return speed(row, (fastest(row.peers) or row.peers[0]).samples)


def ratio_cell(row: Row) -> str:
    """A loss is bold."""
    ratio = judging.ratio(row)
    if ratio is None:
        return ""
    return f"**{number(ratio)}**" if ratio < 1 else number(ratio)


def spread_cell(row: Row) -> str:
    spread = judging.spread(row)
    return "–".join(map(number, spread)) if spread else ""


def _judged(target: str, met: bool | None) -> str:
    if met is None:
        return target
    return f"{target} met" if met else f"**{target} missed**"


def _cells(row: Row) -> list[str]:
    target = f"< {row.limit:g} {row.unit}" if row.limit else f"{row.target:g}" if row.target else ""
    avx2_target = f"{row.avx2_target:g}" if row.avx2_target else ""
    share = judging.floor_share(row)
    return [
        row.title,
        speed(row, row.ours),
        peer_name(row),
        peer_speed(row),
        ratio_cell(row),
        spread_cell(row),
        _judged(target, judging.meets_target(row)),
        _judged(avx2_target, judging.meets_avx2_target(row)),
        "" if share is None else f"{share:.0%}",
    ]


def comparison_table(rows: Sequence[Row]) -> str:
    return table(_HEADING, [_cells(row) for row in rows], left=(0, 2))


def tally(rows: Sequence[Row]) -> str:
    """How many targets are met, and how many comparisons won."""

    def count(verdicts: Sequence[bool | None]) -> str:
        return f"{verdicts.count(True)} of {len(verdicts) - verdicts.count(None)}"

    unjudged = sum(
        1 for row in rows if (row.target or row.limit) and judging.meets_target(row) is None
    )
    on_avx2 = [judging.meets_avx2_target(row) for row in rows]
    text = f"Met: {count([judging.meets_target(row) for row in rows])} targets"
    if any(verdict is not None for verdict in on_avx2):
        text += f", and {count(on_avx2)} targets for AVX2"
    return f"{text}. Targets whose peer was not run: {unjudged}." if unjudged else f"{text}."
