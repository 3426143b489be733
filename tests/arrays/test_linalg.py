"""Matrix products and numpy.linalg, against the Python model."""

import itertools
from functools import reduce
from operator import add, mul

import numpy as np
import pytest

import gfgen
from arrays.reference import assert_same, check, compiled, modelled


def regular(F, n, seed=1):
    """A random invertible matrix whose first pivot has to be searched for, and its determinant."""
    diagonal = F.random(n, seed=seed, nonzero=True)
    lower = np.tril(F.random((n, n), seed=seed + 1), -1) + F.identity(n)
    lower[-1:, :1] = F.ones() if n == 1 else F.zeros()
    upper = np.triu(F.random((n, n), seed=seed + 2), 1) + np.diag(diagonal)
    return (lower @ upper)[::-1], diagonal.prod() * (-F.ones()) ** (n // 2)


@pytest.mark.parametrize(
    "shapes",
    [
        ((3, 5), (5, 4)),
        ((9, 17), (17, 35)),
        ((5,), (5, 4)),
        ((3, 5), (5,)),
        ((1, 1), (1, 1)),
        ((2, 3, 5), (5, 4)),
        ((3, 5), (2, 5, 4)),
        ((2, 3, 5), (2, 5, 1)),
        ((2, 1, 3, 5), (3, 5, 2)),
        ((1, 3, 5), (2, 5, 2)),
        ((5,), (2, 5, 4)),
        ((2, 3, 5), (5,)),
        ((0, 5), (5, 4)),
        ((0, 3, 5), (1, 5, 4)),
    ],
    ids=str,
)
def test_products(F, shapes):
    check(compiled("a @ b, np.dot(a, b)"), F.random(shapes[0], seed=1), F.random(shapes[1], seed=2))


@pytest.mark.parametrize(
    "expression",
    [
        "a[0].T @ a[1, ::-1]",
        "a[:, ::2, 0] @ a[1, :2]",
        "np.inner(a, a[0]), np.inner(a[0, 0], a[1, 1]), a.dot(a[0, 0, 0])",
        "np.tensordot(a, a[0]), np.tensordot(a, a, ([0, 2], [0, 1])), np.tensordot(a[0], a[1], 0)",
        "np.linalg.matrix_power(a[0], 5), np.linalg.matrix_power(a[0], 1)",
    ],
)
def test_other_products(F, expression):
    check(compiled(expression), F.random((2, 4, 4), seed=1))


@pytest.mark.skipif(not hasattr(np, "matvec"), reason="new in NumPy 2.2")
def test_products_of_stacked_vectors(F):
    products = "np.vecdot(a, b), np.matvec(a, b[0]), np.vecmat(b, a[0].T)"
    check(compiled(products), F.random((2, 3, 4), seed=1), F.random((3, 4), seed=2))


def test_an_empty_sum_is_zero(F):
    assert (F.ones((2, 0)) @ F.ones((0, 3))).tolist() == [[0] * 3] * 2
    assert (F.ones((2, 0)) @ F.ones(0)).tolist() == [0] * 2


def test_products_in_place(F):
    a = F.random((4, 4), seed=1)
    square = modelled(a) @ modelled(a)
    view = a.view()
    view @= view
    assert_same(F, a, square)
    assert np.matmul(a, a, out=a) is a
    assert_same(F, a, square @ square)


@pytest.mark.parametrize("n", [0, 1, 2, 7, 40])
def test_elimination(F, n):
    a, determinant = regular(F, n)
    x = F.random((n, 3), seed=9)
    b = a @ x
    assert np.array_equal(np.linalg.solve(a, b), x)
    assert np.array_equal(np.linalg.solve(a, b[:, 1]), x[:, 1])
    assert np.array_equal(np.linalg.inv(a) @ a, F.identity(n))
    assert np.array_equal(np.linalg.matrix_power(a, -2) @ a @ a, np.linalg.matrix_power(a, 0))
    assert np.linalg.det(a) == determinant
    assert np.linalg.matrix_rank(a) == n


def test_determinants_by_leibniz(F):
    a = F.random((6, 4, 4), seed=1)
    a[np.random.default_rng(1).random(a.shape) < 0.4] = 0
    orders = list(itertools.permutations(range(4)))

    def term(matrix, order):
        product = reduce(mul, matrix[range(4), order])
        inversions = sum(i > j for i, j in itertools.combinations(order, 2))
        return -product if inversions % 2 else product

    expected = [reduce(add, (term(matrix, order) for order in orders)) for matrix in modelled(a)]
    assert_same(F, np.linalg.det(a), expected)


def test_stacks(F):
    a = np.stack([regular(F, 3, seed)[0] for seed in (1, 4)])
    for shape in [(3,), (3, 1), (2, 3, 1), (2, 3, 2), (4, 1, 3, 1)]:
        b = F.random(shape, seed=1)
        x = np.linalg.solve(a, b)
        product = (a @ x[..., np.newaxis])[..., 0] if b.ndim == 1 else a @ x
        assert (product == b).all()
    assert (np.linalg.inv(a) @ a == F.identity(3)).all()


@pytest.mark.parametrize(("rows", "columns", "rank"), [(5, 5, 4), (3, 9, 2), (9, 6, 6), (4, 4, 0)])
def test_rank(F, rows, columns, rank):
    a = regular(F, rows)[0][:, :rank] @ regular(F, columns, seed=5)[0][:rank]
    assert np.linalg.matrix_rank(a) == rank
    assert np.linalg.matrix_rank(np.stack([a, F.zeros(a.shape)])).tolist() == [rank, 0]
    assert [np.linalg.matrix_rank(F(v)) for v in ([0, 1], [0, 0], 1)] == [1, 0, 1]


SEVERAL_BYTES = [
    "gf2_16_par2",
    *(
        pytest.param(name, marks=pytest.mark.full)
        for name in ("gf2_16_cantor", "gf2_32_tower", "gf2_64", "gf2_120", "gf2_128_ghash")
    ),
]


def by_rows(a, b):
    """The product without the matrix kernels."""
    return np.stack([(row[:, np.newaxis] * b).sum(0) for row in a])


@pytest.mark.parametrize("name", SEVERAL_BYTES)
def test_large_products(name):
    F = gfgen.load(name)
    a, b = F.random((2, 65, 71), seed=1), F.random((2, 71, 67), seed=2)
    assert np.array_equal(a @ b, [by_rows(a[0], b[0]), by_rows(a[1], b[1])])
    assert np.array_equal(a @ b[0], [by_rows(a[0], b[0]), by_rows(a[1], b[0])])
    assert np.array_equal(b[0].T @ a.mT, [by_rows(b[0].T, matrix.T) for matrix in a])


@pytest.mark.parametrize("name", SEVERAL_BYTES)
@pytest.mark.parametrize("corner", ["regular", "singular"])
def test_large_systems(name, corner):
    F = gfgen.load(name)
    a, x = F.random((259, 259), seed=1), F.random((259, 2), seed=2)
    if corner == "singular":
        a[0, :129] = 0
    b = by_rows(a, x)
    assert np.array_equal(np.linalg.solve(a, b), x)
    assert np.array_equal(np.linalg.solve(a, b[:, 0]), x[:, 0])
    assert np.array_equal(by_rows(np.linalg.inv(a), a), F.identity(259))
    a[-1] = a[0]
    with pytest.raises(np.linalg.LinAlgError, match="singular"):
        np.linalg.inv(a)


def test_singular_matrices(F):
    a = regular(F, 4)[0].copy()
    a[3] = F(2) * a[0] + a[1]
    assert int(np.linalg.det(a)) == 0
    for expression in ("inv(a)", "solve(a, a[0])", "solve(a, a)", "matrix_power(a, -1)"):
        with pytest.raises(np.linalg.LinAlgError, match=f"singular over {F.name}"):
            compiled(f"np.linalg.{expression}")(a)
    with pytest.raises(np.linalg.LinAlgError, match=r"at index \[1\] is singular"):
        np.linalg.inv(np.stack([F.identity(4), a, a]))


@pytest.mark.parametrize(
    ("expression", "error", "words"),
    [
        ("a @ a", ValueError, r"\(2, 3\) and \(2, 3\) do not fit"),
        ("a @ a[0, 0]", ValueError, r"with \*"),
        ("a.__imatmul__(a.T)", ValueError, "cannot replace"),
        ("np.dot(a, a)", ValueError, "do not fit"),
        ("np.linalg.inv(a)", np.linalg.LinAlgError, "square"),
        ("np.linalg.det(a[0])", np.linalg.LinAlgError, "square"),
        ("np.linalg.solve(a[:, :2], a[0])", ValueError, "right-hand side"),
        ("np.linalg.matrix_rank(a, tol=0.1)", TypeError, "tol"),
    ],
)
def test_bad_shapes(expression, error, words):
    with pytest.raises(error, match=words):
        compiled(expression)(gfgen.load("gf2_8_canright").ones((2, 3)))
