"""No branch and no address depends on an element. Valgrind follows the elements as undefined."""

import pytest

from generated.faults import with_wrapped_function
from generated.fields import REPRESENTATIVE, every_field
from generated.harness import c_program
from support.machines import NATIVE, WIDE_BACKENDS
from support.process import run
from support.toolchains import CLANG, GCC

# Valgrind has neither AVX-512 nor GFNI.
BACKENDS = [name for name in NATIVE.backends if name not in WIDE_BACKENDS]


def under_valgrind(workshop, library, toolchain, backends):
    program = c_program(workshop, "constant_time.c", library, toolchain)
    return run("valgrind", "--quiet", "--error-limit=no", program, *backends, check=False)


@pytest.mark.parametrize("toolchain", [GCC, CLANG], ids=str)
@pytest.mark.parametrize("spec", every_field(quick=REPRESENTATIVE))
def test_nothing_depends_on_an_element(workshop, spec, toolchain):
    result = under_valgrind(workshop, workshop.generate(spec), toolchain, BACKENDS)
    assert result.stdout.splitlines() == [f"{name}: checked" for name in BACKENDS], result.stderr
    assert result.returncode == 0


@pytest.mark.parametrize(
    "leak",
    ["if (c == 0) return;", "static volatile char table[256]; if (n) dst[0] ^= table[src[0]];"],
    ids=["branch", "address"],
)
def test_a_planted_leak_is_caught(workshop, tmp_path, leak):
    library = workshop.generate("{name: f, kind: polynomial, modulus: 0x11d, backends: [portable]}")
    body = f"{leak} original(dst, src, c, n);"
    definition = f"void f_vec_axpy(f_t *dst, const f_t *src, f_t c, size_t n) {{{body}}}"
    leaky = with_wrapped_function(library, tmp_path, "f_vec_axpy", definition)
    result = under_valgrind(workshop, leaky, GCC, ["portable"])
    assert result.returncode == 1
    assert "portable: F_vec_axpy(dst, a, *c, n) leaks" in result.stdout
