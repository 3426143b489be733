"""Every name that a kernel file defines gets its variant's suffix."""

import pytest

from gfgen.render.includes import variant_names


@pytest.mark.parametrize(
    "definition", ["typedef vec row;", "typedef vec row[WIDTH / 2][2];", "typedef void row(vec x);"]
)
def test_a_type_on_one_line(definition):
    assert variant_names([definition]) == (["row"], [])
