"""Output blocks from input blocks: by a prepared matrix, or as checksums of fixed generators."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from gfgen.algebra.errors import brief_hex
from gfgen.algebra.field import BinaryField, Field
from gfgen.errors import GfgenError
from gfgen.families.base import Family, OddPart, Part, Source
from gfgen.messages import shortened
from gfgen.plan.answers import digest_in, random_in
from gfgen.plan.backends import VARIANTS
from gfgen.plan.checksums import plan_checksums
from gfgen.plan.layout import element_size
from gfgen.plan.odd import OddVariantPlan
from gfgen.plan.planner import VariantPlan
from gfgen.plan.recurrences import bytewise
from gfgen.spec.model import FieldSpec, OddSpec

MAX_LISTS = 16
MAX_GENERATORS = 8
_NAME = re.compile(r"[A-Za-z0-9]+(_[A-Za-z0-9]+)*")
_MAX_NAME = 32
_EXAMPLE = "checksums: {raid6: [1, 0x02]}"

# The case whose answers the self-test takes from the model.
_KNOWN_SEED = 0xB10C
_KNOWN_BLOCKS = 4
_KNOWN_LENGTH = 5

# Checksum kernels come in two styles, each planned for the variant that matters most.
_STYLES = {"gfni": "avx512_gfni", "plain": "avx2"}


@dataclass(frozen=True)
class BlocksOptions:
    checksums: tuple[tuple[str, tuple[int, ...]], ...]  # each list's name and generators


def _generators(field: Field, name: str, listed: object) -> tuple[int, ...]:
    if not (_NAME.fullmatch(name) and len(name) <= _MAX_NAME):
        raise GfgenError(
            f"{name!a} cannot end the name of a C function: use up to {_MAX_NAME} letters and"
            " digits, with single underscores between them"
        )
    if not isinstance(listed, list) or not 1 <= len(listed) <= MAX_GENERATORS:
        raise GfgenError(f"`{name}` must be a list of 1 to {MAX_GENERATORS} generators")
    for index, generator in enumerate(listed):
        if type(generator) is not int:
            raise GfgenError(f"the generator {generator!a} of `{name}` is not a number")
        shown = brief_hex(generator) if field.characteristic == 2 else shortened(str(generator))
        if not 0 < generator < field.order:
            raise GfgenError(
                f"the generator {shown} of `{name}` is not a nonzero element of {field.label}"
            )
        if generator in listed[:index]:
            raise GfgenError(f"the generator {shown} stands twice in `{name}`")
    return tuple(listed)


def _known_digest(field: Field, generators: tuple[int, ...]) -> int:
    elements = random_in(field, _KNOWN_SEED)
    blocks = [list(islice(elements, _KNOWN_LENGTH)) for _ in range(_KNOWN_BLOCKS)]
    sums: list[int] = []
    for generator in generators:
        for column in zip(*blocks, strict=True):
            total = 0
            for power, element in enumerate(column):
                total = field.add(total, field.mul(field.pow(generator, power), element))
            sums.append(total)
    return digest_in(field, sums)


def _selftest_values(field: Field, lists: Mapping[str, tuple[int, ...]]) -> dict[str, object]:
    return {
        "known": {"seed": _KNOWN_SEED, "blocks": _KNOWN_BLOCKS, "length": _KNOWN_LENGTH},
        "digests": {name: _known_digest(field, listed) for name, listed in lists.items()},
    }


def _pattern(field: BinaryField) -> str | None:
    """The pattern of public entries that gets a kernel of its own."""
    if field.bits <= 8:
        return "dyadic"
    has_bytes = field.bits == 16 and all(bytewise(field, 1 << bit) for bit in range(8))
    return "one_wide" if has_bytes else None


class _Blocks(Part):
    def __init__(self, field: BinaryField, options: BlocksOptions) -> None:
        size = element_size(field.bits)
        lists = dict(options.checksums)
        context = {
            "size": size,
            "lists": lists,
            # The most outputs of one pass of a matrix: as many as have their sums in registers.
            "pass_rows": 6 if size == 1 else 4,
            "pattern": _pattern(field),
            **_selftest_values(field, lists),
        }
        super().__init__("blocks", context)
        self._checksums = {
            style: self._checksum_sources(field, lists, style) for style in _STYLES if lists
        }

    def _checksum_sources(
        self, field: BinaryField, lists: Mapping[str, tuple[int, ...]], style: str
    ) -> Source:
        variant = next(variant for variant in VARIANTS if variant.name == _STYLES[style])
        kernels = {name: plan_checksums(field, name, lists[name], variant) for name in lists}
        context = {**self.context, "kernels": kernels, "style": style}
        return Source(f"src/blocks_checksums_{style}.h", "blocks/checksums.h.j2", context)

    def kernels(self, plan: VariantPlan) -> list[Source]:
        checksums = self._checksums.get("gfni" if plan.variant.has("GFNI") else "plain")
        has_one_wide = self.context["pattern"] == "one_wide" and plan.maps is not None
        one_wide = self.source("one_wide") if has_one_wide else None
        return [self.source("matrix"), *filter(None, [one_wide, checksums]), self.source("kernels")]

    def public(self) -> list[Source]:
        patterns = [self.source("patterns")] if self.context["pattern"] else []
        return [self.source("passes"), *patterns, self.source("public")]


class _OddBlocks(OddPart):
    def __init__(self, field: Field, options: BlocksOptions) -> None:
        lists = dict(options.checksums)
        context = {"lists": lists, "pass_rows": 4, "pattern": None}
        super().__init__("blocks", {**context, **_selftest_values(field, lists)})
        matrix = "lazy_matrix" if field.dimension == 1 else "matrix"
        self._stems = [matrix, *(["checksums"] if lists else []), "kernels"]

    def odd_kernels(self, method: OddVariantPlan) -> list[Source]:
        return [self.source(stem) for stem in self._stems]

    def public(self) -> list[Source]:
        return [self.source("passes"), self.source("public")]


def _checked(options: object) -> BlocksOptions:
    if not isinstance(options, BlocksOptions):
        raise TypeError("the options must come from `configure`")
    return options


class Blocks(Family):
    name = "blocks"
    serves_odd_fields = True

    def configure_odd(self, field: Field, options: Mapping[str, object]) -> BlocksOptions:
        return self.configure(field, options)

    def configure(self, field: Field, options: Mapping[str, object]) -> BlocksOptions:
        for key in options:
            if key != "checksums":
                raise GfgenError(f"{key!a} is not an option; the only one is `checksums`")
        lists = options.get("checksums", {})
        if not isinstance(lists, Mapping) or not all(isinstance(name, str) for name in lists):
            raise GfgenError(f"`checksums` must give names to lists, as in `{_EXAMPLE}`")
        if len(lists) > MAX_LISTS:
            raise GfgenError(f"`checksums` has {len(lists)} lists; the limit is {MAX_LISTS}")
        return BlocksOptions(tuple((name, _generators(field, name, lists[name])) for name in lists))

    def part(self, spec: FieldSpec, options: object) -> Part:
        return _Blocks(spec.field, _checked(options))

    def odd_part(self, spec: OddSpec, options: object) -> OddPart:
        return _OddBlocks(spec.field, _checked(options))
