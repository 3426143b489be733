"""Keys and keywords: any letter case, none repeated, and the near one suggested."""

import unicodedata
from collections.abc import Collection

from gfgen.messages import listed, nearest, quoted
from gfgen.spec.tree import Empty, Node, Pairs, Scalar, SpecError, text_of


class Entries:
    """The values of a mapping, by lower-case key."""

    def __init__(self, mapping: Pairs) -> None:
        self.place = mapping.place
        self.keys: dict[str, Scalar] = {}
        self._values: dict[str, Node] = {}
        for key, value in mapping.pairs:
            word = key.text.strip().lower()
            if word in self.keys:
                first = self.keys[word].place.line
                raise SpecError(
                    key.place,
                    f"the key {key.describe()} is repeated: it is also on line {first}.",
                    "Keep one of the two.",
                )
            self.keys[word] = key
            self._values[word] = value

    def allow(self, known: Collection[str], owner: str) -> None:
        """Refuses any other key. `owner` is what has the keys, such as `a tower field`."""
        for word, key in self.keys.items():
            if word not in known:
                raise SpecError(
                    key.place,
                    f"unknown key {key.describe()} in {owner}.",
                    _repair_for_key(word, known),
                    f"The keys are {listed(known)}.",
                )

    def get(self, key: str) -> Node | None:
        """The value of a key that may be left out. Only a list may be left blank instead."""
        value = self._values.get(key)
        if isinstance(value, Empty):
            raise SpecError(self.keys[key].place, f"`{key}` has no value.", "Write one after it.")
        return value

    def get_unless_blank(self, key: str) -> Node | None:
        """The value of a key, or None if it is blank or left out."""
        value = self._values.get(key)
        return None if isinstance(value, Empty) else value

    def require(self, key: str, repair: str) -> Node:
        """The value of a key that must be there."""
        value = self.get(key)
        if value is None:
            raise SpecError(self.place, f"`{key}` is missing.", repair)
        return value


def keyword(node: Node, choices: Collection[str], what: str) -> str:
    """The one of the lower-case choices that the value names."""
    word = text_of(node, f"the {what}").lower()
    if word not in choices:
        raise SpecError(
            node.place,
            f"unknown {what} {node.describe()}.",
            _suggestion(word, choices),
            f"Choose from {listed(choices)}." if choices else "",
        )
    return word


def _suggestion(word: str, choices: Collection[str]) -> str:
    near = nearest(unicodedata.normalize("NFKC", word), choices)
    return f"Did you mean `{near}`?" if near else ""


def _repair_for_key(word: str, known: Collection[str]) -> str:
    head, colon, tail = word.partition(":")
    if colon and head in known:
        return f"Put a space after the colon: {quoted(f'{head}: {tail}')}."
    return _suggestion(word, known)
