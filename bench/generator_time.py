"""Times `gen` as a whole process, from the start of Python to the last file written."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from scoreboard.programs import output_of
from scoreboard.results import ROUNDS, Report, Row
from scoreboard.settings import Settings
from scoreboard.timing import interleaved, seconds_of

# The seconds that each bundled field may take.
LIMITS = {"gf2_8_aes": 1, "gf2_16_tower": 1, "gf2_128": 5, "gf2_128_tower": 5, "gf2_571_nist": 60}
# The widest field takes so long that it is timed once.
WIDEST, WIDEST_LIMIT = "{kind: tower, bits: 1024}", 60


def generate(spec: str | Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        output_of([sys.executable, "-m", "gfgen", spec, "-o", folder])


def widest_row() -> Row:
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "widest.yaml")
        spec.write_text(WIDEST)
        seconds = seconds_of(partial(generate, spec))
    return Row("gen, a tower of 1024 bits", [seconds], limit=WIDEST_LIMIT)


def measure(settings: Settings) -> Report:
    turns = 1 if settings.quick else ROUNDS
    times = interleaved([partial(generate, name) for name in LIMITS], turns=turns)
    pairs = zip(LIMITS.items(), times, strict=True)
    rows = [Row(f"gen {name}", samples, limit=limit) for (name, limit), samples in pairs]
    return Report(rows if settings.quick else [*rows, widest_row()])
