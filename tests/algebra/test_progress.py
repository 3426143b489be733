"""Progress lines, on a clock that the test sets."""

from types import SimpleNamespace

import pytest

from gfgen import progress


@pytest.fixture
def report_at(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(progress, "time", clock)

    def report(seconds):
        clock.monotonic = lambda: seconds
        progress.report(f"at {seconds}")

    return report


def test_silent_by_default(report_at, capsys):
    report_at(100)
    assert capsys.readouterr() == ("", "")


def test_starts_after_a_second_and_limits_its_rate(report_at, capsys):
    with progress.showing():
        for seconds in (0.1, 0.9, 1.1, 1.5, 2.0, 2.2):
            report_at(seconds)
    assert capsys.readouterr() == ("", "gen: at 1.1\ngen: at 2.2\n")


def test_nests_and_ends_with_the_outer_block(report_at, capsys):
    with pytest.raises(KeyError), progress.showing():
        with progress.showing():
            report_at(2)
        report_at(4)
        raise KeyError
    report_at(6)
    assert capsys.readouterr().err == "gen: at 2\ngen: at 4\n"
