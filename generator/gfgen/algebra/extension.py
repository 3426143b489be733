"""Extensions of a binary field by a monic irreducible polynomial."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random

from gfgen import progress
from gfgen.algebra import quotient
from gfgen.algebra.errors import (
    ReducibleModulusError,
    brief_hex,
    check_bits,
    check_element,
)
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.modelled import Model, ModelledField, model_of
from gfgen.algebra.moduli import sparse_modulus
from gfgen.algebra.polynomial import PolynomialField
from gfgen.errors import FieldError

_MODULUS_IN_A_MESSAGE = 200  # characters


@dataclass(frozen=True)
class ExtensionField(ModelledField):
    """base[X] / modulus. With a b-bit base, bits [i * b, (i + 1) * b) hold the coefficient of X^i.

    The modulus lists its coefficients from the constant term to the leading one.
    """

    base: BinaryField
    modulus: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "modulus", tuple(self.modulus))
        if self.degree < 1:
            raise FieldError("the modulus of an extension must have degree 1 or more")
        check_bits(self.bits)
        for coefficient in self.modulus:
            check_element(coefficient, self.base.bits, "coefficient")
        if self.modulus[-1] != self.base.one:
            raise FieldError(
                f"the modulus is not monic: its leading coefficient is "
                f"{brief_hex(self.modulus[-1])}, and the base's one is {brief_hex(self.base.one)}"
            )
        factor = quotient.irreducible_factor(self.base, self.modulus)
        if factor != self.modulus:
            raise self._reducible(factor)

    @property
    def degree(self) -> int:
        return len(self.modulus) - 1

    @cached_property
    def bits(self) -> int:
        return self.base.bits * self.degree

    @property
    def one(self) -> int:
        return self.base.one

    def definitions(self) -> list[str]:
        width = self.base.bits
        if self.degree == 1:
            head = f"An extension of degree 1, with the elements and products of GF(2^{width}):"
            return [head, *self.base.definitions()]
        base = f"GF(2^{width})" if width > 1 else "GF(2)"
        place = f"bits [{width}i, {width}i+{width}) hold" if width > 1 else "bit i is"
        head = (
            f"GF(2^{self.bits}) = {base}[X] / ({quotient.to_text(self.base, self.modulus)}); "
            f"{place} the coefficient of X^i."
        )
        if self.one != 1:
            head += f" A coefficient that is left out is the base's one, {self.one:#x}."
        return [head, *self.base.definitions()] if width > 1 else [head]

    def _find_model(self) -> Model:
        """Write the elements as polynomials, over GF(2), in one that lies in no subfield."""
        if self.degree == 1:
            return model_of(self.base)
        ring = quotient.QuotientRing(self.base, self.modulus)
        candidates = self._likely_generators()
        while True:
            progress.report(f"finding a polynomial basis of GF(2^{self.bits})")
            *powers, top = ring.times(next(candidates)).orbit(self.one, self.bits + 1)
            back = LinearMap(tuple(powers), self.bits)
            if back.rank() == self.bits:
                into = back.inverse()
                return Model(PolynomialField(1 << self.bits | into(top)), into, back)

    def _likely_generators(self) -> Iterator[int]:
        yield self.one << self.base.bits  # X, which over GF(2) makes the model this very field
        random = Random(0)
        while True:
            yield random.getrandbits(self.bits)

    def _reducible(self, factor: tuple[int, ...]) -> ReducibleModulusError:
        shown = quotient.to_text(self.base, self.modulus)
        if len(shown) > _MODULUS_IN_A_MESSAGE:
            shown = f"of degree {self.degree}"
        return ReducibleModulusError(
            f"modulus {shown} is reducible over its base of {self.base.bits} bits: "
            f"{quotient.to_text(self.base, factor)} divides it",
            factor,
        )


@lru_cache(maxsize=64)
def find_extension(base: BinaryField, degree: int) -> ExtensionField:
    """An extension with a very sparse modulus, whose coefficients are one where possible."""
    if degree < 1:
        raise FieldError("an extension must have degree 1 or more")
    check_bits(base.bits * degree)
    return ExtensionField(base, sparse_modulus(base, degree))
