"""Between an int and its digits."""

import struct
from collections.abc import Sequence


def to_digits(value: int, radix: int, count: int) -> list[int]:
    """The lowest digit first."""
    digits = []
    for _ in range(count):
        value, digit = divmod(value, radix)
        digits.append(digit)
    return digits


def from_digits(digits: Sequence[int], radix: int) -> int:
    value = 0
    for digit in reversed(digits):
        value = value * radix + digit
    return value


def to_slots(digits: Sequence[int]) -> int:
    """A digit in every 64 bits, so that sums and products of such ints carry nothing over."""
    return int.from_bytes(struct.pack(f"<{len(digits)}Q", *digits), "little")


def from_slots(slots: int, p: int, count: int) -> list[int]:
    """Each slot modulo p."""
    return [slot % p for slot in struct.unpack(f"<{count}Q", slots.to_bytes(8 * count, "little"))]
