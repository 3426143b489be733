"""Generated libraries from both clangs on every machine. tests/generated has gcc's."""

import pytest

from generated.fields import REPRESENTATIVE
from generated.harness import check_selftest
from support.machines import SHARES, SKYLAKE, X86_LADDER
from support.toolchains import CLANG, RECENT_CLANG, clang_for

pytestmark = pytest.mark.full

# The applications' fields bring the kernel families.
FIELDS = [*REPRESENTATIVE, "gf31"]
BACKENDS_ON = SHARES | {machine: machine.backends[:1] for machine in (*X86_LADDER, SKYLAKE)}


@pytest.mark.parametrize("machine", BACKENDS_ON, ids=str)
@pytest.mark.parametrize("name", FIELDS)
@pytest.mark.parametrize("clang", [CLANG, RECENT_CLANG], ids=str)
def test_the_self_test_passes(workshop, clang, name, machine):
    toolchain = clang_for(machine.require().architecture, clang.require())
    check_selftest(workshop, workshop.generate(name), toolchain, machine, BACKENDS_ON[machine])
