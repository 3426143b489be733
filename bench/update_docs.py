"""Rewrites the tables and plots of docs/performance.md and the README from a scoreboard's JSON."""

import argparse
from pathlib import Path

from scoreboard import pages, results
from scoreboard.command import run_main
from scoreboard.plots import write_plots
from scoreboard.settings import ROOT, Settings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    latest = Settings().folder / "scoreboard.json"
    parser.add_argument("json", nargs="?", type=Path, default=latest, help="by default the latest")
    board = results.load(parser.parse_args().json)
    pages.check_is_whole(board)
    texts = {pages.DATA: results.to_json(board)}
    for page in pages.PAGES:
        texts[page] = pages.filled((ROOT / page).read_text(encoding="utf-8"), board)
    write_plots(board, (ROOT / pages.DATA).parent)
    for name, text in texts.items():
        (ROOT / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    run_main(main)
