"""NumPy's universal functions on field arrays. Any that is not listed here is refused."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from gfgen.arrays import elementwise, linalg, reductions, refusals
from gfgen.arrays.container import Container
from gfgen.arrays.elementwise import Operation
from gfgen.arrays.reductions import Reduction
from gfgen.arrays.storage import Data

if TYPE_CHECKING:
    from gfgen.arrays.array import FieldArray

_ELEMENTWISE: dict[str, Operation] = {
    "add": elementwise.add,
    "subtract": elementwise.subtract,
    "multiply": elementwise.multiply,
    "divide": elementwise.divide,
    "power": elementwise.power,
    "negative": elementwise.negative,
    "positive": elementwise.positive,
    "reciprocal": elementwise.reciprocal,
    "square": elementwise.square,
    "sqrt": elementwise.sqrt,
}
_PRODUCTS: dict[str, Operation] = {
    "matmul": linalg.matmul,
    "vecdot": reductions.dots,
    "matvec": linalg.matvec,
    "vecmat": linalg.vecmat,
}
_REDUCTIONS: dict[str, Reduction] = {"add": "sum", "multiply": "prod"}
# Each supported method of a ufunc, with the options that it takes.
_SUPPORTED = {
    (getattr(np, name), method): options
    for names, methods, options in [
        (_ELEMENTWISE, ("__call__", "outer"), ("out", "where")),
        (("equal", "not_equal"), ("__call__", "outer"), ("out",)),
        (_PRODUCTS, ("__call__",), ("out",)),
        (_REDUCTIONS, ("reduce",), ("out", "where", "axis", "keepdims", "initial")),
        (_REDUCTIONS, ("accumulate",), ("out", "axis")),
    ]
    for name in names
    for method in methods
    if hasattr(np, name)
}


def call(
    array: FieldArray, ufunc: np.ufunc, method: str, inputs: Sequence[Any], options: dict[str, Any]
) -> Any:
    """`array` is one of the inputs or outputs, and decides the field."""
    name = ufunc.__name__
    if (ufunc, method) not in _SUPPORTED:
        raise refusals.unsupported(_label(name, method), array._kernels.name)
    for option, value in options.items():
        if option not in _SUPPORTED[ufunc, method] and not (option == "dtype" and value is None):
            raise refusals.unsupported_option(_label(name, method), option, array._kernels.name)
    (out,) = options.get("out", (None,))
    where = options.get("where", True)

    if name in ("equal", "not_equal"):
        return _compare(array, name, method, inputs, out)
    if method in ("reduce", "accumulate"):
        source = array._wrap(array._operand(inputs[0]))
        return array._deliver(_fold(source, _REDUCTIONS[name], method, options), out)
    operands = _operands(array, name, method, inputs)
    if name in _PRODUCTS:
        return array._deliver(_PRODUCTS[name](array._kernels, *operands), out)
    if where is not True:
        return _masked(array, _ELEMENTWISE[name], operands, out, array._mask(where))
    if out is None:
        return array._wrap(_ELEMENTWISE[name](array._kernels, *operands))
    _ELEMENTWISE[name](array._kernels, *operands, array._output(out))
    return out


def _label(name: str, method: str) -> str:
    return f"numpy.{name}" if method == "__call__" else f"numpy.{name}.{method}"


def _operands(array: FieldArray, name: str, method: str, inputs: Sequence[Any]) -> list[Data]:
    if name == "power":
        operands = [array._operand(inputs[0]), array._exponents(inputs[1])]
    else:
        operands = [array._operand(value) for value in inputs]
    return _crossed(*operands) if method == "outer" else operands


def _crossed(a: Data, b: Data) -> list[Data]:
    return [a.reshape(a.shape + (1,) * b.ndim), b]


def _compare(array: FieldArray, name: str, method: str, inputs: Sequence[Any], out: Any) -> Any:
    if isinstance(out, Container):
        raise TypeError("a comparison gives booleans, so its output must be a plain array")
    a, b = (array._elements(value) for value in inputs)
    if method == "outer":
        a, b = _crossed(a, b)
    return np.equal(elementwise.equal(array._kernels, a, b), name == "equal", out=out)


def _fold(array: FieldArray, kind: Reduction, method: str, options: dict[str, Any]) -> Data:
    axis = options.get("axis", 0)
    if method == "accumulate":
        return reductions.accumulate(array._kernels, kind, array._stored, axis)
    keepdims, where = options.get("keepdims", False), options.get("where", True)
    return array._reduce(kind, axis, keepdims, options.get("initial"), where)


def _masked(
    array: FieldArray, operation: Operation, operands: list[Data], out: Any, mask: Data
) -> Any:
    """Computes where the mask is true. Elsewhere `out` is kept, or a new array is zero."""
    shape = np.broadcast_shapes(mask.shape, *(operand.shape for operand in operands))
    if out is None:
        out = array.zeros(shape)
    target = array._output(out)
    elementwise.check_output(target, shape)
    mask = np.broadcast_to(mask, target.shape)
    chosen = [np.broadcast_to(operand, target.shape)[mask] for operand in operands]
    target[mask] = operation(array._kernels, *chosen)
    return out
