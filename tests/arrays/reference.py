"""Expected values: NumPy's own functions, on objects that compute with the Python model."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from gfgen.spec import load_definition

OWN_FIELDS = ["gf31_3", "gf65521", "gf65521_5"]


def spec_of(name):
    return str(Path(__file__).parent / "fields" / f"{name}.yaml") if name in OWN_FIELDS else name


@dataclass(frozen=True)
class Element:
    field: object
    value: int

    def __add__(self, other):
        if isinstance(other, int):  # NumPy starts some sums at 0.
            assert other == 0
            return self
        if not _is_element(other):
            return NotImplemented
        return Element(self.field, self.field.add(self.value, other.value))

    __radd__ = __add__

    def __sub__(self, other):
        return self + -other

    def __mul__(self, other):
        if not _is_element(other):
            return NotImplemented
        return Element(self.field, self.field.mul(self.value, other.value))

    def __rmul__(self, zero):
        assert zero == 0
        return Element(self.field, 0)

    def __truediv__(self, other):
        return self * other**-1

    def __pow__(self, exponent):
        return Element(self.field, self.field.pow(self.value, int(exponent)))

    def __neg__(self):
        return Element(self.field, self.field.neg(self.value))

    def __pos__(self):
        return self

    conjugate = __pos__

    def sqrt(self):
        return Element(self.field, self.field.sqrt(self.value))

    def __bool__(self):
        return self.value != 0


def _is_element(other):
    return isinstance(other, Element)


@cache
def model_of(F):
    return load_definition(spec_of(F.name)).field


def modelled(array):
    """The field array as an ndarray of Elements."""
    field = model_of(type(array))
    values = np.array(array.tolist(), dtype=object).reshape(array.shape)
    return np.asarray(np.frompyfunc(lambda value: Element(field, value), 1, 1)(values))


def assert_same(F, actual, expected):
    expected = np.asarray(expected, dtype=object)
    assert type(actual) is F
    assert actual.shape == expected.shape
    assert actual.ravel().tolist() == [getattr(item, "value", item) for item in expected.flat]


def check(function, *arrays):
    """The function gives on field arrays what it gives on the model, and changes no input."""
    before = [array.tolist() for array in arrays]
    expected, actual = function(*map(modelled, arrays)), function(*arrays)
    if not isinstance(expected, list | tuple):
        expected, actual = [expected], [actual]
    for ours, theirs in zip(actual, expected, strict=True):
        assert_same(type(arrays[0]), ours, theirs)
    assert [array.tolist() for array in arrays] == before


def compiled(expression):
    """A function of a, b and c, so that a test can be named by its expression."""
    return eval(f"lambda a, b=None, c=None: ({expression})", {"np": np})
