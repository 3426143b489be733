"""The shipped self-test and our own tests both notice a library that is wrong."""

import pytest

from generated.faults import with_wrapped_function
from generated.harness import check_operations
from support.machines import NATIVE

SPEC = "{name: f, kind: polynomial, modulus: 0x1100b, backends: [portable]}"
FAULTS = {
    "wrong last element": "original(dst, src, c, n); if (n % 64 == 37) dst[n - 1] ^= 0x100;",
    "dst is overwritten": "f_vec_scale(dst, src, c, n);",
    "one element too many": "original(dst, src, c, n); if (n == 5) dst[n] ^= 1;",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_caught(workshop, tmp_path, fault):
    definition = f"void f_vec_axpy(f_t *dst, const f_t *src, f_t c, size_t n) {{{FAULTS[fault]}}}"
    library = with_wrapped_function(workshop.generate(SPEC), tmp_path, "f_vec_axpy", definition)

    selftest = NATIVE.run(workshop.selftest(library), check=False)
    assert selftest.returncode == 1
    assert "portable: FAILED" in selftest.stdout

    with pytest.raises(AssertionError, match=r"(?s)FAILED.*(vec_axpy|SIGSEGV)"):
        check_operations(workshop, library, backends=["portable"])
