"""Turns the arguments of a Python constructor into the tree that YAML would give."""

import operator
import os
from collections.abc import Iterable, Mapping, Set
from typing import SupportsIndex

from gfgen.spec.definition import Definition
from gfgen.spec.limits import MAX_DEPTH, MAX_FILE_BYTES, MAX_VALUES
from gfgen.spec.tree import Empty, Items, Node, Pairs, Place, Scalar, SpecError


def tree_of(arguments: Mapping[str, object], place: Place) -> Pairs:
    """The keyword arguments as a mapping, without those that are None."""
    given = {key: value for key, value in arguments.items() if value is not None}
    return _Converter(place).pairs(given, level=1)


class _Converter:
    def __init__(self, place: Place) -> None:
        self._place = place
        self._values = 0

    def pairs(self, mapping: Mapping[str, object], level: int) -> Pairs:
        pairs = []
        for key, value in mapping.items():
            key_node = self._node(key, level + 1)
            if not isinstance(key_node, Scalar):
                raise SpecError(self._place, "a key must be a string or an integer.")
            pairs.append((key_node, self._node(value, level + 1)))
        return Pairs(self._place, tuple(pairs))

    def _node(self, value: object, level: int) -> Node:
        self._values += 1
        if self._values > MAX_VALUES:
            cause = f"the spec holds more than the limit of {MAX_VALUES} values."
            raise SpecError(self._place, cause)
        if isinstance(value, Definition):
            return value
        if value is None:
            return Empty(self._place)
        if isinstance(value, bool):
            return Scalar(self._place, str(value).lower())
        if isinstance(value, str | os.PathLike):
            return self._text(os.fsdecode(value))
        if (number := _as_integer(value)) is not None:
            text = str(number) if number.bit_length() <= 16 else hex(number)
            return Scalar(self._place, text, number)
        if isinstance(value, Set | bytes | bytearray) or not isinstance(value, Iterable):
            raise SpecError(
                self._place,
                f"a spec cannot hold a value of type {type(value).__name__}.",
                "Use integers, strings, lists, dicts and gfgen's fields.",
            )
        if level > MAX_DEPTH:
            cause = f"the nesting is deeper than the limit of {MAX_DEPTH} levels."
            raise SpecError(self._place, cause)
        if isinstance(value, Mapping):
            return self.pairs(value, level)
        return Items(self._place, tuple(self._node(item, level + 1) for item in value))

    def _text(self, text: str) -> Scalar:
        if len(text) > MAX_FILE_BYTES:
            raise SpecError(self._place, "a string is longer than 1 MB, the limit for a spec.")
        return Scalar(self._place, text)


def _as_integer(value: object) -> int | None:
    if not isinstance(value, SupportsIndex):
        return None
    try:
        return int(operator.index(value))
    except TypeError:  # A NumPy array has the method even when it is a list.
        return None
