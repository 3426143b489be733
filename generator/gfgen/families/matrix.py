"""Products of matrices, and constant-time elimination."""

from __future__ import annotations

from functools import reduce
from itertools import islice

from gfgen.algebra.field import BinaryField, Field
from gfgen.algebra.isomorphism import default_map
from gfgen.algebra.linear import LinearMap, gfni_matrix
from gfgen.families.base import Family, OddPart, Part, Source
from gfgen.families.matrix_slices import plan_matrix_slices
from gfgen.plan.answers import digest_in, random_in
from gfgen.plan.backends import Variant
from gfgen.plan.byte_maps import BlockMatrix, ByteMap
from gfgen.plan.layout import size_in
from gfgen.plan.odd import OddVariantPlan
from gfgen.plan.planner import VariantPlan
from gfgen.plan.scaling import MapScaling
from gfgen.plan.strategies.byte_fields import AES_FIELD
from gfgen.spec.model import FieldSpec, OddSpec

_SEED = 1
_KNOWN_SIZE = 6


class _MatrixPart(Part):
    def __init__(self, field: BinaryField) -> None:
        inverses = _inverses(field) if field.bits <= 8 else []
        super().__init__("matrix", {"inverses": inverses, **_selftest_values(field)})
        self.headers = ["gfgen/layout.h"]
        self._field = field
        self._slices = plan_matrix_slices(field)

    def kernels(self, plan: VariantPlan) -> list[Source]:
        if self._field.bits > 8:
            stems = ["rows_by_scaling", "pivot", "clear_by_scaling", "kernels"]
            return [self.source(stem) for stem in stems]
        small = self._small_arithmetic(plan)
        solving = [small, self.source("small")] if small else [self.source("inverse_by_table")]
        return [
            self._factors(plan.variant.has("GFNI")),
            *solving,
            *map(self.source, ["rows_by_maps", "short_rows"]),
            self._tiles(plan.variant),
            *map(self.source, ["panels", "pivot", "clear_by_maps", "kernels"]),
        ]

    def public(self) -> list[Source]:
        return [self.source(stem) for stem in ("products", "elimination", "public")]

    def _factors(self, affine: bool) -> Source:
        path = f"src/matrix_factors_{'affine' if affine else 'columns'}.h"
        context = {"planes": _factor_planes(self._field, affine), "affine": affine}
        return Source(path, "matrix/factors.h.j2", context)

    def _tiles(self, variant: Variant) -> Source:
        """Slices save lookups, but cost more than they save where a map is one instruction."""
        if self._slices and "v_lookup" in variant.costs and not variant.has("GFNI"):
            return self.source("tiles_by_slices", slices=self._slices)
        return self.source("tiles_by_maps")

    def _small_arithmetic(self, plan: VariantPlan) -> Source | None:
        """Products and inverses of whole vectors, where they are cheaper than making maps."""
        if plan.variant.has("GFNI") and 8 % self._field.bits == 0:
            to_aes = default_map(self._field, AES_FIELD)
            return self.source(
                "small_by_gfni",
                enter=_byte_map(to_aes, "into the AES field"),
                leave=_byte_map(to_aes.left_inverse(), "out of the AES field"),
            )
        product = plan.product
        in_one_vector = product.operand_vectors == product.product_vectors == 1
        if self._field.bits <= 4 and "v_lookup" in plan.variant.costs and in_one_vector:
            return self.source("small_by_lookup")
        return None


class _OddMatrixPart(OddPart):
    def __init__(self, field: Field) -> None:
        super().__init__("matrix", _selftest_values(field))
        self.headers = ["gfgen/layout.h"]
        self._is_prime = field.dimension == 1

    def odd_kernels(self, method: OddVariantPlan) -> list[Source]:
        rows = self.source("rows_by_sums" if self._is_prime else "rows_by_scaling")
        path = "src/matrix_clear_by_lookup.h" if method.lookup else "src/matrix_clear.h"
        clear = Source(path, "odd/matrix/clear.h.j2", {"method": method})
        is_small = self._is_prime and method.lookup
        small = [self.source("small_by_products"), self.source("small")] if is_small else []
        return [rows, clear, *small, self.source("kernels")]

    def public(self) -> list[Source]:
        return [self.source(stem) for stem in ("products", "elimination", "public")]


def _selftest_values(field: Field) -> dict[str, object]:
    return {
        "sizes": _tested_sizes(field),
        "seed": _SEED,
        "known_size": _KNOWN_SIZE,
        "known_digest": _known_product(field),
    }


def _byte_map(linear: LinearMap, meaning: str) -> ByteMap:
    return BlockMatrix.of(linear, meaning).blocks[0]


def _factor_planes(field: BinaryField, affine: bool) -> list[ByteMap]:
    """For each byte of the word that describes "times c", the map from c to that byte."""
    words = [row[0] for row in MapScaling(field).rows]
    if affine:
        words = [gfni_matrix(word.to_bytes(8, "little")) for word in words]
    kind = "rows" if affine else "columns"
    return [
        ByteMap(
            bytes(word >> 8 * byte & 0xFF for word in words).ljust(8, b"\0"),
            f"from a scalar to the {kind} of its matrix, one by one",
        )
        for byte in range(8)
    ]


def _inverses(field: BinaryField) -> list[int]:
    """At least a lane of them."""
    return [field.inv(a % 2**field.bits) for a in range(max(16, 2**field.bits))]


def _tested_sizes(field: Field) -> list[int]:
    """Around the edges of words and vectors, up to rows of more than four of the widest."""
    longest = max(9, 260 // size_in(field) + 1)
    return [
        *(
            n
            for n in (1, 2, 3, 7, 8, 9, 17, 32, 33, 64, 70, 128)
            if n < min(longest, 1100 // field.bits)
        ),
        longest,
    ]


def _known_product(field: Field) -> int:
    random = random_in(field, _SEED)
    a, b = ([list(islice(random, _KNOWN_SIZE)) for _ in range(_KNOWN_SIZE)] for _ in "ab")
    entries = (
        reduce(field.add, map(field.mul, row, column))
        for row in a
        for column in zip(*b, strict=True)
    )
    return digest_in(field, entries)


class Matrix(Family):
    name = "matrix"
    serves_odd_fields = True

    def part(self, spec: FieldSpec, options: object) -> Part:
        del options
        return _MatrixPart(spec.field)

    def odd_part(self, spec: OddSpec, options: object) -> OddPart:
        del options
        return _OddMatrixPart(spec.field)
