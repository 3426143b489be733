"""Fills the marked places of the documentation from a scoreboard."""

import re

from . import sections
from .results import BenchError, Scoreboard

# These paths start at the repository's root.
PAGES = ("README.md", "docs/performance.md")
DATA = "docs/performance/scoreboard.json"

_PLACE = re.compile(r"(<!-- scoreboard: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)
_OVERVIEWS = {
    "headline": sections.headline,
    "conditions": sections.conditions,
    "summary": sections.summary,
}


def check_is_whole(board: Scoreboard) -> None:
    missing = sorted({it.suite for it in sections.SECTIONS.values()} - board.suites.keys())
    if missing:
        raise BenchError(f"the documentation needs a whole run; this lacks {', '.join(missing)}")
    if board.method["effort"] == "quick":
        raise BenchError("the documentation needs a whole run; this is a quick pass")


def filled(page: str, board: Scoreboard) -> str:
    def fill(match: re.Match[str]) -> str:
        opening, name, closing = match.groups()
        if name in _OVERVIEWS:
            text = _OVERVIEWS[name](board)
        elif name in sections.SECTIONS:
            section = sections.SECTIONS[name]
            text = section.render(board.rows(section.suite))
        else:
            raise BenchError(f"a page asks for the table {name!r}, which does not exist")
        # Nobody reads the padding of a rendered table, and it would widen every diff.
        text = re.sub(r"-{3,}(?=:? \|)", "--", re.sub(r" {2,}", " ", text))
        return f"{opening}\n{text}\n\n{closing}"

    return _PLACE.sub(fill, page)
