"""Fields that compute in an isomorphic polynomial field.

A change of basis costs one look-up per byte, which is far less than Python would spend on
coefficients one by one. So a kind of field has only to find its model.
"""

from abc import abstractmethod
from functools import cached_property
from typing import NamedTuple

from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.polynomial import PolynomialField


class Model(NamedTuple):
    """A polynomial field, with the isomorphisms to it and from it."""

    field: PolynomialField
    into: LinearMap
    back: LinearMap


def model_of(field: BinaryField) -> Model:
    if isinstance(field, ModelledField):
        return field.model
    model, into = field.polynomial_model()
    return Model(model, into, into.inverse())


class ModelledField(BinaryField):
    """The arithmetic of a field, given its model."""

    @abstractmethod
    def _find_model(self) -> Model: ...

    @cached_property
    def model(self) -> Model:
        return self._find_model()

    def polynomial_model(self) -> tuple[PolynomialField, LinearMap]:
        return self.model.field, self.model.into

    def mul(self, a: int, b: int) -> int:
        if table := self._product_table:
            return table[a][b]
        field, into, back = self.model
        return back(field.mul(into(a), into(b)))

    def inv(self, a: int) -> int:
        field, into, back = self.model
        return back(field.inv(into(a)))

    def pow(self, a: int, exponent: int) -> int:
        field, into, back = self.model
        return back(field.pow(into(a), exponent))

    def sqr(self, a: int) -> int:
        field, into, back = self.model
        return back(field.sqr(into(a)))

    def sqrt(self, a: int) -> int:
        field, into, back = self.model
        return back(field.sqrt(into(a)))

    def frobenius(self, a: int, k: int) -> int:
        field, into, back = self.model
        return back(field.frobenius(into(a), k))

    def trace(self, a: int) -> int:
        field, into, _ = self.model
        return field.trace(into(a))

    def times(self, c: int) -> LinearMap:
        field, into, back = self.model
        return into.then(field.times(into(c))).then(back)
