"""The emulated CPU computes what the instruction set defines."""

from pathlib import Path

import emulator
from emulator import forms

PROGRAMS = Path(__file__).parent / "programs"


def test_each_form_matches_its_definition(workshop):
    all_forms = forms.all_forms()
    table = workshop.file("forms.c", forms.c_source(all_forms))
    sources = [PROGRAMS / "instructions.c", table]
    objects = [workshop.compile(s, includes=[PROGRAMS], flags=["-Wno-psabi"]) for s in sources]
    program = workshop.link(objects, flags=["-static"])
    assert emulator.run([program]) == emulator.Result(0, f"{len(all_forms)} forms\n", "")


def test_page_edges_masks_and_published_values(workshop):
    flags = ["-march=icelake-client", "-Wno-psabi"]
    program = workshop.link(
        [workshop.compile(PROGRAMS / "special_cases.c", flags=flags)], flags=["-static"]
    )
    assert emulator.run([program]) == emulator.Result(0, "done\n", "")
