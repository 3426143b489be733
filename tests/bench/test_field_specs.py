"""The benchmark's rows are about the fields that they name."""

import pytest

from gfgen.spec import load_specs
from support import ROOT


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("bench/fields/specs/gf2_*")), ids=lambda p: p.stem
)
def test_a_spec_with_a_bundled_name_defines_that_field(path):
    assert load_specs(str(path))[0].field == load_specs(path.stem)[0].field
