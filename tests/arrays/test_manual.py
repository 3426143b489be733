"""The examples in docs/numpy.md do what the page says."""

import doctest
import re

from gfgen.arrays.functions.table import IMPLEMENTATIONS
from support import ROOT

PAGE = (ROOT / "docs" / "numpy.md").read_text(encoding="utf-8")


def test_examples():
    sessions = re.findall(r"(?s)```pycon\n(.*?)```", PAGE)
    assert len(sessions) == PAGE.count("```py") > 0
    examples = doctest.DocTestParser().get_doctest("\n".join(sessions), {}, "numpy.md", None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_table_lists_every_function():
    table = PAGE.partition("## What arrays can do")[2].partition("###")[0]
    listed = set(" ".join(re.findall(r"`(.*?)`", table)).split())
    assert {function.__name__ for function in IMPLEMENTATIONS} <= listed
