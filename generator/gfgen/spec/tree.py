"""A spec's values, each with the place where it was written."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from gfgen.errors import GfgenError
from gfgen.messages import quoted, shortened


@dataclass(frozen=True)
class Place:
    """A file and a line in it, or no file for a command-line argument."""

    file: Path | None = None
    line: int | None = None

    def __str__(self) -> str:
        if self.file is None:
            return ""
        name = shortened(str(self.file), limit=400)
        return name if self.line is None else f"{name}:{self.line}"

    @property
    def folder(self) -> Path:
        """The folder that a path written here is relative to."""
        return Path() if self.file is None else self.file.parent


class SpecError(GfgenError):
    """A fault in a spec: where it is, its cause and, on further lines, the repair."""

    def __init__(self, place: Place, cause: str, *advice: str) -> None:
        super().__init__(place, cause, *advice)
        self.place = place
        self.cause = cause
        self.advice = [line for line in advice if line]

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return "\n  ".join([where + self.cause, *self.advice])


@contextmanager
def located(place: Place, subject: str = "") -> Iterator[None]:
    """Gives a place to the errors of code that knows nothing of specs."""
    try:
        yield
    except SpecError:
        raise
    except GfgenError as error:
        cause, *advice = (line.strip() for line in str(error).split("\n"))
        if not cause.endswith((".", "?", ":")):
            cause += "."
        raise SpecError(place, f"{subject}: {cause}" if subject else cause, *advice) from None


@dataclass(frozen=True, eq=False)
class Node:
    """A value. Nodes compare by identity: a YAML alias is the very node that it names."""

    place: Place

    def describe(self) -> str:
        """What this is, for a message that says what was wanted instead."""
        return "a field"


@dataclass(frozen=True, eq=False)
class Scalar(Node):
    """Text as it was written. Only a Python integer comes with its `number` already known."""

    text: str
    number: int | None = None

    def describe(self) -> str:
        return quoted(self.text)


@dataclass(frozen=True, eq=False)
class Empty(Node):
    """What follows a key that has no value."""

    def describe(self) -> str:
        return "nothing"


@dataclass(frozen=True, eq=False)
class Items(Node):
    """A list."""

    items: tuple[Node, ...]

    def describe(self) -> str:
        return "a list"


@dataclass(frozen=True, eq=False)
class Pairs(Node):
    """A mapping, in the order written and with any repeated keys still in it."""

    pairs: tuple[tuple[Scalar, Node], ...]

    def describe(self) -> str:
        return "a mapping"


def text_of(node: Node, what: str) -> str:
    """The text of a value that has to be a single word or phrase."""
    if not isinstance(node, Scalar):
        raise SpecError(node.place, f"{what} must be a single value, but is {node.describe()}.")
    return node.text.strip()


def items_of(node: Node | None) -> tuple[Node, ...]:
    """The entries of a list. A lone entry needs no brackets."""
    if node is None:
        return ()
    return node.items if isinstance(node, Items) else (node,)
