"""Linear maps over GF(2)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algebra import schoolbook
from algebra.samples import random_basis, randoms
from gfgen.algebra.linear import LinearMap, gfni_matrix
from gfgen.errors import FieldError

widths = st.integers(1, 70)


def random_map(random, source_bits, target_bits):
    images = tuple(random.getrandbits(target_bits) for _ in range(source_bits))
    return LinearMap(images, target_bits)


@given(randoms, widths, widths, widths)
def test_application_and_composition(random, a, b, c):
    first, second = random_map(random, a, b), random_map(random, b, c)
    vector = random.getrandbits(a)
    middle = schoolbook.apply(first.images, vector)
    assert first(vector) == middle
    assert first.then(second)(vector) == schoolbook.apply(second.images, middle)


@given(randoms, widths)
def test_inverse(random, bits):
    basis = random_basis(random, bits)
    expected = tuple(schoolbook.coordinates(basis, 1 << i) for i in range(bits))
    assert LinearMap(basis, bits).inverse() == LinearMap(expected, bits)


@given(randoms, widths, widths)
def test_left_inverse_of_an_injection(random, bits, spare):
    injection = LinearMap(random_basis(random, bits + spare)[:bits], bits + spare)
    assert injection.then(injection.left_inverse()).is_identity


@given(randoms, st.integers(1, 9), st.integers(1, 12))
def test_rank_kernel_and_section_against_enumeration(random, source_bits, target_bits):
    m = random_map(random, source_bits, target_bits)
    values = [schoolbook.apply(m.images, v) for v in range(2**source_bits)]
    kernel = m.kernel()
    assert 2 ** m.rank() == len(set(values))
    spanned = sorted(schoolbook.apply(kernel, v) for v in range(2 ** len(kernel)))
    assert spanned == [v for v, value in enumerate(values) if value == 0]
    assert all(values[m.section()(value)] == value for value in values)


def test_maps_are_values():
    rotate = LinearMap.of(lambda v: (v << 1 | v >> 2) & 7, 3, 3)
    assert {rotate, LinearMap([2, 4, 1], 3)} == {LinearMap((2, 4, 1), 3)}
    assert rotate.orbit(1, 4) == [1, 2, 4, 1]
    assert not rotate.is_identity
    assert not LinearMap((1, 2), 3).is_identity
    with pytest.raises(AttributeError):
        rotate.target_bits = 4


def test_refusals():
    with pytest.raises(FieldError, match="rank 2 on 3 bits"):
        LinearMap((1, 2, 3), 3).inverse()
    with pytest.raises(FieldError, match="from 2 to 3 bits"):
        LinearMap((1, 2), 3).inverse()
    for image in (4, -1):
        with pytest.raises(ValueError, match="does not fit"):
            LinearMap((image,), 2)
    with pytest.raises(ValueError, match="meets"):
        LinearMap.identity(2).then(LinearMap.identity(3))
    for images in ([1] * 9, [256]):
        with pytest.raises(ValueError, match="at most 8"):
            gfni_matrix(images)


@given(st.lists(st.integers(0, 255), max_size=8), st.integers(0, 255))
def test_gfni_matrix_follows_the_instruction(images, byte):
    rows = gfni_matrix(images).to_bytes(8, "little")
    affine = sum((rows[7 - i] & byte).bit_count() % 2 << i for i in range(8))
    assert affine == schoolbook.apply(images, byte)
