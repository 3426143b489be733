"""The bundled binary fields beside `galois`, run in pure Python to spare its compiler's time.

galois has only polynomial bases, so any other field is compared through an isomorphism to one.
"""

import numpy as np
import pytest

import gfgen
from arrays.reference import compiled, model_of
from gfgen.spec.bundled import bundled_specs

QUICK = ["gf2_8_canright", "gf2_13_mceliece", "gf2_163_nist"]
BINARY = [name for name in bundled_specs() if name.startswith("gf2_")]
FIELDS = [pytest.param(n, marks=() if n in QUICK else pytest.mark.full) for n in BINARY]

EXPRESSIONS = [
    "a + b",
    "a - b",
    "-a",
    "a * b",
    "a * b[0, 0]",
    "a[0] / b[0]",
    "a[0] ** 1000003",
    "b[0] ** -3",
    "a[0] ** np.arange(4)",
    "np.sqrt(a[0]) * np.sqrt(b[0]) * np.sqrt(a[0] * b[0])",
    "np.sum(a, axis=0)",
    "np.prod(b, axis=1)",
    "np.multiply.accumulate(b[0])",
    "np.outer(a[0], b[0])",
    "np.convolve(a[0], b[0])",
    "a @ b",
    "a @ b[0]",
    "np.linalg.det(a)",
    "np.linalg.inv(a)",
    "np.linalg.solve(a, b[0])",
]


@pytest.mark.parametrize("name", FIELDS)
def test_same_results(name):
    import galois  # Here, since it takes a second, which runs that skip this test need not wait.

    F = gfgen.load(name)
    polynomial, into = model_of(F).polynomial_model()
    GF = galois.GF(
        2,
        F.degree,
        irreducible_poly=polynomial.modulus,
        primitive_element=2,  # It need not be one: only logarithms would use it.
        verify=False,
        compile="python-calculate",
    )

    def images(array):
        return np.frompyfunc(into, 1, 1)(np.array(array.tolist(), dtype=object))

    candidates = (F.random((4, 4), seed=seed) for seed in range(99))
    a = next(a for a in candidates if np.linalg.matrix_rank(GF(images(a).tolist())) == 4)
    b = F.random((4, 4), seed=100, nonzero=True)
    theirs = [GF(images(array).tolist()) for array in (a, b)]
    for expression in EXPRESSIONS:
        function = compiled(expression)
        expected = function(*theirs).tolist()
        assert np.array(images(function(a, b)), dtype=object).tolist() == expected, expression
    for low_rank in ("a[:, :2] @ b[:2]", "b"):
        function = compiled(f"np.linalg.matrix_rank({low_rank})")
        assert function(a, b) == function(*theirs)
