"""Puts users' text into messages, so that it stays short and stays text."""

import difflib
from collections.abc import Iterable

_LONGEST_QUOTE = 60


def printable(text: object) -> str:
    """The text on one line, with escapes for whatever a terminal would act on or hide."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def shortened(text: str, limit: int = _LONGEST_QUOTE) -> str:
    """The printable text, its middle cut out if it is longer than the limit."""
    if len(text) > limit:
        text = f"{text[: limit * 2 // 3]}...{text[-(limit // 4) :]}"
    return printable(text)


def quoted(text: str) -> str:
    """The shortened text between quotes."""
    return f"'{shortened(text)}'"


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    """The words as `a, b and c`."""
    *others, last = (str(word) for word in words)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the word is most likely a slip for, if any."""
    matches = difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), list(choices), n=1)
    return matches[0] if matches else None


def reason(error: OSError) -> str:
    """The system's words for a failure, such as `permission denied`."""
    words = error.strerror or str(error)
    return printable(words[:1].lower() + words[1:])
