"""The facts in docs/migrating.md."""

import re

import pytest

import gfgen
from gfgen.spec import load_definition
from support import ROOT

PAGE = (ROOT / "docs/migrating.md").read_text()
MODULI = re.findall(r"(?m)^\| (.*?) \| (\d+) \| `(0x\w+)` \| (?:`(\w+)` )?\|$", PAGE)


def test_each_modulus_gives_its_field():
    assert len(MODULI) == 12
    for _, bits, modulus, bundled in MODULI:
        field = gfgen.polynomial(modulus=modulus).field
        assert field.bits == int(bits)
        assert not bundled or load_definition(bundled).field == field


@pytest.mark.full
def test_the_defaults_of_galois():
    import galois

    for library, bits, modulus, _ in MODULI:
        if "galois" in library:
            assert hex(int(galois.GF(2 ** int(bits)).irreducible_poly)) == modulus


def test_our_functions_exist(workshop):
    library = workshop.generate("gf2_4_tower")
    headers = [library.folder / "gf2_4_tower.h", *ROOT.glob("apps/*/include/gfgen/*.h")]
    declared = "".join(path.read_text() for path in headers).replace("gf2_4_tower", "F")
    named = set(re.findall(r"`((?:F|raidq)_\w+|polymul)\b", PAGE))
    assert len(named) > 15
    assert [name for name in named if f" {name}(" not in declared] == []
