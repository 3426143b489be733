"""The additive FFT against Horner's rule, and products of polynomials."""

import numpy as np
import pytest

import gfgen
from arrays.reference import check, model_of
from gfgen.algebra.cantor import cantor_basis
from gfgen.algebra.linear import span

FURTHER = ["gf2_8_aes", "gf2_16_cantor", "gf2_32_tower", "gf2_64"]


@pytest.fixture(
    params=[
        "gf2_8_canright",
        "gf2_128",
        *(pytest.param(n, marks=pytest.mark.full) for n in FURTHER),
    ]
)
def F(request):
    return gfgen.load(request.param)


def test_points(F):
    assert F.fft_points(50).tolist() == span(cantor_basis(model_of(F))[:6])[:50]


@pytest.mark.parametrize(("count", "n"), [(1, 1), (2, 2), (0, 4), (37, 64), (256, 256)])
def test_values_and_back(F, count, n):
    coefficients, shift = F.random(count, seed=1), F.random(seed=2)
    for offset in (None, shift):
        points = F.fft_points(n) + (F.zeros() if offset is None else offset)
        values = coefficients.fft(n, shift=offset)
        assert np.array_equal(values, np.polyval(coefficients[::-1], points))
        assert np.array_equal(values.ifft(shift=offset), np.pad(coefficients, (0, n - count)))


def test_along_an_axis(F):
    a = F.random((3, 8, 2), seed=1)
    before, values = a.tolist(), a.fft(axis=1)
    assert np.array_equal(values[2, :, 1], np.polyval(a[2, ::-1, 1], F.fft_points(8)))
    assert values.ifft(axis=1).tolist() == a.tolist() == before


def test_novel_basis(F):
    x, unit = F.fft_points(8), F.identity(8)[6]
    s1 = x * x + x
    values = s1 * (s1 * s1 + s1)
    assert np.array_equal(unit.fft(novel=True), values)
    assert np.array_equal(values.ifft(novel=True), unit)


def test_long_products(F):
    check(np.convolve, F.random(50, seed=1), F.random(600, seed=2)[::2])


def test_long_products_in_a_field_without_a_transform():
    F = gfgen.load("gf2_13_mceliece")
    check(np.convolve, F.random(50, seed=1), F.random(70, seed=2))
    with pytest.raises(
        ValueError, match=r"m is a power of two, and gf2_13_mceliece is GF\(2\^13\)"
    ):
        F.zeros(4).fft()


def test_bad_lengths():
    F = gfgen.load("gf2_8_canright")
    for action, words in [
        (lambda: F.zeros(3).fft(), "power of two, not 3. Pass n"),
        (lambda: F.zeros(0).ifft(), "power of two, not 0"),
        (lambda: F.zeros(512).fft(), "does not have 512 points"),
        (lambda: F.fft_points(257), "does not have 257 points"),
        (lambda: F.zeros(5).fft(4), "5 coefficients do not fit"),
        (lambda: F.zeros(4).fft(shift=F.zeros(4)), "single element"),
        (lambda: F(1).fft(), "out of bounds"),
    ]:
        with pytest.raises(ValueError, match=words):
            action()
