"""Scaling in a tower takes three quarters of the maps at each level, and no table goes unused."""

from random import Random

import pytest

from gfgen.algebra.tower import TOWER_FAMILIES, tower_field
from gfgen.plan.scaling import Halving, MapScaling
from gfgen.render import render_library
from gfgen.spec import load_specs


@pytest.mark.parametrize("family", TOWER_FAMILIES)
def test_three_products_in_the_base_make_one_in_the_field(family):
    field = tower_field(64, family)
    halving = Halving.of(field)
    random = Random(1)
    for _ in range(20):
        a, c = random.getrandbits(64), random.getrandbits(64)
        high, low = divmod(a, 2**32)
        inputs = [{"low": low, "high": high, "sum": low ^ high}[name] for name in halving.inputs]
        shared, first, second = map(field.base.mul, inputs, halving.constants(c))
        assert (shared ^ first) | (shared ^ second) << 32 == field.mul(a, c)


@pytest.mark.parametrize(
    ("name", "maps"), [("gf2_32_tower", 16), ("gf2_128_binius", 108), ("gf2_128_cantor", 256)]
)
def test_the_number_of_maps(name, maps):
    assert MapScaling(load_specs(name)[0].field).counts["v_map"] == maps


def test_a_field_that_scales_by_products_has_no_files_for_maps():
    paths = render_library(load_specs("gf2_163_nist")[0])
    assert [path for path in paths if "scale_by" in path] == ["src/scale_by_product.h"]
