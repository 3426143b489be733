"""Fields that nobody has tried come out right. The self-test holds the Python model's answers."""

import pytest

from generated.random_specs import random_spec
from support.machines import NATIVE

QUICK_SEEDS = (1, 2)


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(seed, marks=() if seed in QUICK_SEEDS else pytest.mark.full)
        for seed in range(300)
    ],
)
def test_a_random_field_agrees_with_its_model(workshop, seed):
    library = workshop.generate(random_spec(seed), NATIVE.backends)
    report = NATIVE.run(workshop.selftest(library)).stdout
    assert sorted(report.splitlines()) == sorted(f"{name}: ok" for name in NATIVE.backends)
