"""What the test files share."""

import pytest

from support.machines import NATIVE

needs_avx2 = pytest.mark.skipif("avx2" not in NATIVE.backends, reason="stand-ins need AVX2")


def assert_none(leaks):
    assert not leaks, "\n".join(leaks)


def cases(all_cases, quick=()):
    """Tuples as parameters. Those whose ids `quick` does not list run only with --full."""
    by_id = {"-".join(map(str, case)): case for case in all_cases}
    assert set(quick) <= set(by_id), f"no such cases: {set(quick) - set(by_id)}"
    return [
        pytest.param(*case, id=name, marks=() if name in quick else pytest.mark.full)
        for name, case in by_id.items()
    ]
