"""How a field's elements lie in memory, and the way from and to integers.

A *storage array* is an ndarray with one item for each element, laid out as the C type. An element
is one unsigned integer or a row of them, its *digits*. A row is stored as one opaque item, so that
NumPy indexes, reshapes and broadcasts every field alike. Zero is all zero bytes.
"""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gfgen.algebra.any_field import AnyField
from gfgen.messages import shortened

Data = NDArray[Any]
Shape = tuple[int, ...]

_INTEGERS = (int, np.integer, np.bool_)


class Storage:
    """The element that is written n has the digits of n in base `radix`, lowest first."""

    def __init__(
        self,
        name: str,
        characteristic: int,
        degree: int,
        one: int,
        digit: np.dtype[Any],
        radix: int,
    ) -> None:
        self.name = name
        self.characteristic = characteristic
        self.degree = degree
        self.order: int = characteristic**degree
        self.digit = digit
        self.radix = radix
        self.limits = [min(radix, self.order)]  # of each digit, exclusive
        while (covered := math.prod(self.limits)) < self.order:
            self.limits.append(min(radix, self.order // covered))
        self.digits = len(self.limits)
        self.dtype = digit if self.digits == 1 else np.dtype(f"V{self.digits * digit.itemsize}")
        self.zero = np.zeros((), self.dtype)
        self.one = self.parse(one)

    @staticmethod
    def of(name: str, field: AnyField) -> Storage:
        if (p := field.characteristic) != 2:
            return Storage(name, p, field.dimension, 1, np.dtype("u1" if p < 256 else "u2"), p)
        size = next((size for size in (1, 2, 4) if field.bits <= 8 * size), 8)
        return Storage(name, 2, field.bits, field.one, np.dtype(f"u{size}"), 256**size)

    def plain(self, data: Data) -> Data:
        """A view as unsigned integers, with a last axis of digits if there are several."""
        return data.view() if self.digits == 1 else data[..., np.newaxis].view(self.digit)

    def integers(self, data: Data) -> Data:
        """The elements as they are written, in the same shape: Python ints if need be."""
        if self.digits == 1:
            return data
        digits = self.plain(data.reshape(-1)).astype(object)
        values: Data = digits[:, -1]
        for place in reversed(range(self.digits - 1)):
            values = values * self.radix + digits[:, place]
        return values.reshape(data.shape)

    def is_nonzero(self, data: Data) -> Data:
        plain = self.plain(data)
        return np.asarray(plain != 0 if self.digits == 1 else plain.any(axis=-1))

    def parse(self, values: object) -> Data:
        """Checked elements. An ndarray that is already laid out as they are is not copied."""
        if isinstance(values, bytes | bytearray | memoryview):
            values = self._from_buffer(values)
        if isinstance(values, np.ndarray) and hasattr(values, "mask"):
            raise TypeError(f"{self.name} has no masked elements: fill them in first")
        if not isinstance(values, np.ndarray) and hasattr(values, "__array__"):
            values = values.item() if isinstance(values, np.generic) else np.asarray(values)
        if not isinstance(values, np.ndarray):
            return self._from_objects(np.array(values, dtype=object))
        array = np.asarray(values)
        if array.dtype.kind == "O":
            return self._from_objects(array)
        if array.dtype.kind not in "uib" and array.size:
            raise TypeError(f"elements of {self.name} are made from integers, not {array.dtype}")
        if self.digits > 1 and array.dtype.newbyteorder("=") == self.digit:
            return self.from_digits(array)
        return self._from_machine_integers(array)

    def from_digits(self, digits: Data) -> Data:
        """The inverse of `plain`, checked."""
        if self.digits == 1:
            return self._from_machine_integers(digits)
        if digits.shape[-1:] != (self.digits,):
            raise ValueError(
                f"{self.name} reads a {self.digit} array as numpy.asarray() gives it, with a last "
                f"axis of length {self.digits}, but this one has shape {digits.shape}. "
                "To make an element of each number, pass array.astype(object)."
            )
        for place, limit in enumerate(self.limits):
            column = digits[..., place]
            if limit <= np.iinfo(self.digit).max and column.size and int(column.max()) >= limit:
                raise ValueError(
                    f"{int(column.max())} is out of range at index {place} of the last axis: "
                    f"in {self.name} it must be below {limit}"
                )
        if digits.strides[-1] != self.digit.itemsize:
            digits = digits.copy()
        return self._join(np.require(digits, self.digit, "A"))

    def random(self, shape: int | Sequence[int], seed: Any, nonzero: bool) -> Data:
        source = os.urandom if seed is None else np.random.default_rng(seed).bytes
        data = np.empty(shape, self.dtype)
        flat = data.reshape(-1)
        for place, limit in enumerate(self.limits):
            digits = self.plain(flat).reshape(flat.size, self.digits)
            digits[:, place] = self._uniform(source, flat.size, limit)
        while nonzero and (zeros := np.flatnonzero(~self.is_nonzero(flat))).size:
            seed = seed if seed is None else int.from_bytes(source(16), "little")
            flat[zeros] = self.random(zeros.shape, seed, nonzero=False)
        return data

    def _uniform(self, source: Callable[[int], bytes], count: int, limit: int) -> Data:
        """Digits below the limit. Those that are not are drawn again, which leaves no bias."""
        mask = self.digit.type((1 << (limit - 1).bit_length()) - 1)
        raw = source(count * self.digit.itemsize) if count else b""
        digits: Data = np.frombuffer(raw, self.digit) & mask
        if limit <= int(mask) and (excess := np.flatnonzero(digits >= limit)).size:
            digits[excess] = self._uniform(source, excess.size, limit)
        return digits

    def _join(self, digits: Data) -> Data:
        return digits.view(self.dtype)[..., 0]

    def _from_buffer(self, buffer: bytes | bytearray | memoryview) -> Data:
        if self.dtype.itemsize != 1:
            raise TypeError(
                f"an element of {self.name} takes {self.dtype.itemsize} bytes, so bytes are "
                f"ambiguous: pass numpy.frombuffer(data, numpy.{self.digit})"
                + (f".reshape(-1, {self.digits})" if self.digits > 1 else "")
            )
        return np.asarray(memoryview(buffer))

    def _from_machine_integers(self, array: Data) -> Data:
        may_stray = array.dtype.kind == "i" or 256**array.dtype.itemsize > self.order
        if array.size and may_stray:
            self._check_range(int(array.min()), int(array.max()))
        if self.digits == 1:
            return np.require(array, self.digit, "A")
        if self.radix <= np.iinfo(np.uint64).max:
            return self._split(array.astype(object))
        digits = np.zeros((*array.shape, self.digits), self.digit)
        digits[..., 0] = array
        return self._join(digits)

    def _from_objects(self, objects: Data) -> Data:
        items = objects.reshape(-1).tolist()
        if not {*map(type, items)} <= {int}:
            items = [self._as_integer(item) for item in items]
        if items:
            self._check_range(min(items), max(items))
        if self.digits == 1:
            return np.array(items, self.digit).reshape(objects.shape)
        return self._split(np.array(items, object).reshape(objects.shape))

    def _split(self, integers: Data) -> Data:
        rest = integers.reshape(-1)
        digits = np.empty((rest.size, self.digits), self.digit)
        for place in range(self.digits):
            digits[:, place] = rest % self.radix
            rest = rest // self.radix
        return self._join(digits).reshape(integers.shape)

    def _as_integer(self, item: object) -> int:
        if isinstance(item, np.ndarray) and item.ndim == 0:
            item = item.item()
        if isinstance(item, _INTEGERS):
            return int(item)
        if isinstance(item, list | tuple | np.ndarray):
            raise ValueError(f"an array of {self.name} needs rows of equal length")
        raise TypeError(
            f"elements of {self.name} are made from integers, not {type(item).__name__} "
            f"({shortened(repr(item))})"
        )

    def _check_range(self, least: int, most: int) -> None:
        if least < 0 or most >= self.order:
            value = least if least < 0 else most
            shown = str(value) if abs(value) < 1 << 32 else shortened(hex(value))
            top = f"{self.characteristic}^{self.degree} - 1"
            raise ValueError(
                f"{shown} is not an element of {self.name}, whose elements are 0 to "
                f"{self.order - 1 if self.order <= 1 << 16 else top}"
            )
