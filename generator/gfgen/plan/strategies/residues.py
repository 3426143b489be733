"""Products in fields that fill no whole number of bytes, by the Chinese remainder theorem.

An element is a polynomial over GF(2). Its value at a point of a byte field is its residue modulo
that point's minimal polynomial, and enough residues determine the product of two.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from gfgen.algebra import gf2x
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.plan.backends import Variant
from gfgen.plan.byte_maps import BlockMatrix, byte_count
from gfgen.plan.layout import Layout, element_size
from gfgen.plan.plane_maps import map_planes
from gfgen.plan.product import Product
from gfgen.plan.strategies.byte_fields import ByteField, byte_fields

# The maps grow with the square of the width. Above this, carry-less products always win.
_UP_TO_BITS = 32


def offers(field: BinaryField, _variant: Variant) -> Iterator[Product]:
    if field.bits % 8 != 0 and field.bits < _UP_TO_BITS:
        for byte_field in byte_fields():
            yield _product(field, byte_field)


def _points(field: BinaryField, count: int) -> list[int]:
    """Elements of the byte field with distinct minimal polynomials of degree 8."""
    points = []
    for point in range(256):
        conjugates = {field.frobenius(point, k) for k in range(8)}
        if len(conjugates) == 8 and point == min(conjugates):
            points.append(point)
    return points[:count]


@cache
def _product(field: BinaryField, byte_field: ByteField) -> Product:
    count = byte_count(2 * field.bits - 1)
    model, to_model = field.polynomial_model()
    points = _points(byte_field.field, count)
    values = tuple(
        int.from_bytes(bytes(byte_field.field.pow(point, power) for point in points), "little")
        for power in range(8 * count)
    )
    evaluate = LinearMap(values[: field.bits], 8 * count)
    interpolate = LinearMap(values, 8 * count).inverse()
    reduce = LinearMap.of(lambda f: gf2x.mod(f, model.modulus), 8 * count, field.bits)
    back = interpolate.then(reduce).then(to_model.inverse())

    layout = Layout.planes(element_size(field.bits))
    facts = {"byte_field": byte_field.key}
    plan = Product("residues", f"{byte_field.key}_residues", layout, count, count, facts)
    operand, batch = plan.enter.arrays
    map_planes(plan.enter, operand, BlockMatrix.of(to_model.then(evaluate), "to residues"), batch)
    for spans in zip(*(array.parts(1) for array in plan.multiply.arrays), strict=True):
        byte_field.multiply(plan.multiply, *spans)
    batch, product = plan.leave.arrays
    map_planes(plan.leave, batch, BlockMatrix.of(back, "from residues"), product)
    return plan.scale_as_product()
