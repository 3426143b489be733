"""The integers modulo an odd prime."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import isqrt
from operator import mul

from gfgen.algebra.odd.field import OddField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.errors import FieldError

PRIME_LIMIT = 1 << 16
LARGEST_PRIME = 65521


def smallest_divisor(n: int) -> int:
    """The smallest above 1, which is n itself if n is prime."""
    return next((d for d in range(2, isqrt(n) + 1) if n % d == 0), n)


def check_prime(p: int) -> None:
    if p >= PRIME_LIMIT:
        shown = f"p = {p}" if p.bit_length() <= 64 else f"a p of {p.bit_length()} bits"
        raise FieldError(
            f"{shown} is too large: the limit is 2^16 = {PRIME_LIMIT}, "
            f"and the largest prime below it is {LARGEST_PRIME}"
        )
    if p < 2:
        raise FieldError(f"p = {p} is not prime: the smallest prime is 2")
    if (divisor := smallest_divisor(p)) != p:
        raise FieldError(f"p = {p} is not prime: it has the factor {divisor}")


@dataclass(frozen=True)
class PrimeField(OddField):
    p: int

    def __post_init__(self) -> None:
        check_prime(self.p)
        if self.p == 2:
            raise FieldError("GF(2) is a binary field")

    @property
    def characteristic(self) -> int:
        return self.p

    @property
    def dimension(self) -> int:
        return 1

    def add(self, a: int, b: int) -> int:
        return (a + b) % self.p

    def neg(self, a: int) -> int:
        return -a % self.p

    def mul(self, a: int, b: int) -> int:
        return a * b % self.p

    def dot(self, a: Iterable[int], b: Iterable[int]) -> int:
        total: int = sum(map(mul, a, b))
        return total % self.p

    def inv(self, a: int) -> int:
        return pow(a, self.p - 2, self.p)

    def definitions(self) -> list[str]:
        return [f"GF({self.p}) = the integers modulo {self.p}, held as 0 to {self.p - 1}."]


def prime_field(p: int) -> PrimeField | PolynomialField:
    """GF(p). GF(2) is the binary field of one bit, so that it and its extensions pack into bits."""
    return PolynomialField(0b11) if p == 2 else PrimeField(p)
