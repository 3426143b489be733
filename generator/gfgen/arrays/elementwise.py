"""Arithmetic element by element on storage arrays, with NumPy's rules for shapes and `out`.

Every check comes before the first write, so that a failed operation leaves `out` as it was.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from gfgen.arrays.kernels import Kernels
from gfgen.arrays.storage import Data

Operation = Callable[..., Data]
"""It takes a field's kernels, the operands, and perhaps an output."""

_CHUNK_BYTES = 1 << 17  # Strided and broadcast operands pass through buffers of this size.


def apply(
    kernel: Callable[..., object], dtype: np.dtype[Any], out: Data | None, *inputs: Data
) -> Data:
    """Calls kernel(out, *inputs) on contiguous pieces; on the arrays themselves if it can."""
    if _are_ready(out, inputs):
        out = np.empty(inputs[0].shape, dtype) if out is None else out
        kernel(out, *inputs)
        return out
    shape = np.broadcast(*inputs).shape
    if out is None:
        out = np.empty(shape, dtype)
    check_output(out, shape)
    _apply_in_chunks(kernel, out, inputs)
    return out


def check_output(out: Data, shape: tuple[int, ...]) -> None:
    if not out.flags.writeable:
        raise ValueError("the output array is read-only")
    if out.shape != shape and np.broadcast_shapes(shape, out.shape) != out.shape:
        raise ValueError(f"a result of shape {shape} does not fit an output of shape {out.shape}")


def _are_ready(out: Data | None, inputs: tuple[Data, ...]) -> bool:
    """Whether all are contiguous and of one shape, and `out` is an input or overlaps none."""
    shape = inputs[0].shape
    for operand in inputs:
        if operand.shape != shape or not operand.flags.c_contiguous:
            return False
        if out is not None and out is not operand and np.may_share_memory(out, operand):
            return False
    return out is None or (out.shape == shape and out.flags.carray)


def _apply_in_chunks(kernel: Callable[..., object], out: Data, inputs: tuple[Data, ...]) -> None:
    elementwise = "overlap_assume_elementwise"
    operand_flags: Any = [["writeonly", elementwise], *[["readonly", elementwise]] * len(inputs)]
    with np.nditer(
        [out, *inputs],
        flags=["external_loop", "buffered", "zerosize_ok", "copy_if_overlap"],
        op_flags=operand_flags,
        buffersize=_CHUNK_BYTES // max(operand.itemsize for operand in (out, *inputs)),
    ) as chunks:
        for target, *pieces in chunks:
            result = target if target.flags.c_contiguous else np.empty(target.shape, target.dtype)
            kernel(result, *map(np.ascontiguousarray, pieces))
            if result is not target:
                target[...] = result


def _core(field: Kernels, name: str, out: Data | None, *inputs: Data) -> Data:
    return apply(field.core[name], field.storage.dtype, out, *inputs)


def add(field: Kernels, a: Data, b: Data, out: Data | None = None) -> Data:
    return _core(field, "add", out, a, b)


def subtract(field: Kernels, a: Data, b: Data, out: Data | None = None) -> Data:
    return _core(field, "subtract", out, a, b)


def negative(field: Kernels, a: Data, out: Data | None = None) -> Data:
    return _core(field, "negative", out, a)


def positive(field: Kernels, a: Data, out: Data | None = None) -> Data:
    return apply(np.copyto, field.storage.dtype, out, a)


def multiply(field: Kernels, a: Data, b: Data, out: Data | None = None) -> Data:
    if a.size == 1 < b.size:
        a, b = b, a
    if not b.size == 1 < a.size:
        return _core(field, "multiply", out, a, b)
    scale, constant = field.core["scale"], b.copy()  # A copy, since it may lie within `out`.
    if b.ndim > a.ndim:
        a = a[(np.newaxis,) * (b.ndim - a.ndim)]
    return apply(lambda dst, src: scale(dst, src, constant), a.dtype, out, a)


def square(field: Kernels, a: Data, out: Data | None = None) -> Data:
    return _core(field, "multiply", out, a, a)


def divide(field: Kernels, a: Data, b: Data, out: Data | None = None) -> Data:
    if b.size < a.size:  # It is broadcast, so invert each of its elements only once.
        return multiply(field, a, reciprocal(field, b), out)
    _check_divisor(field, b)
    return _core(field, "divide", out, a, b)


def reciprocal(field: Kernels, a: Data, out: Data | None = None) -> Data:
    _check_divisor(field, a)
    return _core(field, "reciprocal", out, a)


def _check_divisor(field: Kernels, divisor: Data) -> None:
    if field.core["has_zero"](np.ascontiguousarray(divisor)):
        index = np.argwhere(~field.storage.is_nonzero(divisor))[0].tolist()
        where = f": the divisor is zero at index {index}" if index else ""
        raise ZeroDivisionError(f"division by zero in {field.name}{where}")


def sqrt(field: Kernels, a: Data, out: Data | None = None) -> Data:
    roots = _core(field, "sqrt", None, a)
    if not equal(field, square(field, roots), a).all():
        raise ValueError(f"an element of the array is not a square in {field.name}")
    return roots if out is None else positive(field, roots, out)


def trace(field: Kernels, a: Data) -> Data:
    return _core(field, "trace", None, a)


def equal(field: Kernels, a: Data, b: Data) -> Data:
    if field.storage.digits == 1:
        return np.asarray(a == b)
    return apply(field.core["equal"], np.dtype(bool), None, a, b)


def power(field: Kernels, a: Data, exponents: Data, out: Data | None = None) -> Data:
    """`exponents` holds machine integers or Python ints, of any sign and size."""
    if exponents.ndim == 0:
        return _one_power(field, a, int(exponents), out)
    negative = exponents < 0
    if negative.any():
        if (negative & ~field.storage.is_nonzero(a)).any():
            raise ZeroDivisionError(f"zero has no negative power in {field.name}")
        a = np.where(negative, _core(field, "reciprocal", None, a), a)
    packed, bits = _magnitudes(field, exponents)
    powers = field.core["powers"]
    return apply(lambda dst, src, e: powers(dst, src, e, bits), a.dtype, out, a, packed)


def _one_power(field: Kernels, a: Data, exponent: int, out: Data | None) -> Data:
    if exponent == -1:
        return reciprocal(field, a, out)
    if exponent < 0:
        a = reciprocal(field, a)
    reduced = _reduced(field, abs(exponent))
    packed = reduced.to_bytes(reduced.bit_length() // 8 + 1, "little")
    kernel = field.core["power"]
    return apply(lambda dst, src: kernel(dst, src, packed), a.dtype, out, a)


def _reduced(field: Kernels, exponent: int) -> int:
    """An exponent below the order that has the same effect, on zero as well."""
    return exponent and (exponent - 1) % (field.storage.order - 1) + 1


def _magnitudes(field: Kernels, exponents: Data) -> tuple[Data, int]:
    """Each exponent's magnitude as one little-endian item, and the bits of the largest."""
    if exponents.dtype.kind == "O":
        values = [_reduced(field, abs(int(exponent))) for exponent in exponents.flat]
        bits = max(values, default=0).bit_length()
        width = bits // 8 + 1
        packed = b"".join(value.to_bytes(width, "little") for value in values)
        return np.frombuffer(packed, f"V{width}").reshape(exponents.shape), bits
    words = exponents.astype(np.uint64)
    np.negative(words, out=words, where=exponents < 0)
    if int(words.max(initial=0)) >= field.storage.order:
        one, period = np.uint64(1), np.uint64(field.storage.order - 1)
        words = np.where(words == 0, words, (words - one) % period + one)
    return words, int(words.max(initial=0)).bit_length()
