"""The documentation's figures are those of the committed scoreboard."""

import dataclasses
import re

import pytest

from scoreboard import pages, results, sections
from support import ROOT


@pytest.fixture(scope="module")
def board():
    return results.load(ROOT / pages.DATA)


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", pages.PAGES)
def test_a_page_agrees_with_the_json(board, page):
    emptied, places = re.subn(r"(?s)(scoreboard: \S+ -->\n).*?(<!-- end)", r"\1\2", text_of(page))
    assert places > 0
    assert pages.filled(emptied, board) == text_of(page), "run bench/update_docs.py"


def test_the_page_shows_every_table_and_has_its_plots():
    page = text_of("docs/performance.md")
    assert set(re.findall(r"scoreboard: (\S+) -->", page)) >= sections.SECTIONS.keys()
    plots = {path.name for path in (ROOT / pages.DATA).parent.glob("*.svg")}
    assert set(re.findall(r"\(performance/(\w+\.svg)\)", page)) == plots
    assert len(plots) == 4


def test_only_a_whole_run_may_fill_the_pages(board):
    pages.check_is_whole(board)
    with pytest.raises(results.BenchError, match="lacks big-fields, cliffs"):
        pages.check_is_whole(dataclasses.replace(board, suites={"raidq": board.suites["raidq"]}))
    with pytest.raises(results.BenchError, match="quick"):
        pages.check_is_whole(dataclasses.replace(board, method={"effort": "quick"}))


def test_the_json_names_no_path():
    assert not re.search(r"[\" ]/\w", text_of(pages.DATA))
