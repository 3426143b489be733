"""Keeps a library's own identifiers apart from its public ones, whatever the field is called.

A field named `vec` has a public vec_add, and so do the kernels. To tell the two apart, templates
are rendered with a stand-in for the name.
"""

import re
from collections.abc import Mapping

_MARK = "\N{GREEK CAPITAL LETTER OMEGA}"  # A letter that no template or spec can bring.
_COMMENT_OR_STRING = r'/\*.*?\*/|"[^"\n]*"'


def stand_in(name: str) -> str:
    """As long as the name, so that lines break in the same places."""
    return _MARK * len(name)


def with_name(name: str, files: Mapping[str, str]) -> dict[str, str]:
    """The files under the real name. An inner identifier that would clash gains an underscore."""
    mark, headers = stand_in(name), (f"{name}.h", f"{name}.hpp")
    public = {name + ending for ending in re.findall(rf"\b{mark}(_\w+)", files[headers[0]])}
    return {
        path: (text if path in headers else _step_aside(text, name, public)).replace(mark, name)
        for path, text in files.items()
    }


def _step_aside(text: str, name: str, public: set[str]) -> str:
    if f"{name}_" not in text:
        return text
    return re.sub(
        rf"{_COMMENT_OR_STRING}|\b{name}_\w+",
        lambda match: f"{match[0]}_" if match[0] in public else match[0],
        text,
        flags=re.DOTALL,
    )
