"""Checks the names that become C identifiers and file names."""

import re
import unicodedata

from gfgen.messages import quoted
from gfgen.spec.definition import Definition
from gfgen.spec.limits import MAX_NAME_LENGTH
from gfgen.spec.reserved import why_reserved
from gfgen.spec.tree import Place, SpecError

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def library_name(definition: Definition) -> str:
    """The F of a library: the definition's `name`, or else its file's stem."""
    name = definition.label
    if name is None:
        raise SpecError(definition.place, "this field has no name.", 'Pass name="..." to it.')
    fault = _spelling_fault(name) or why_reserved(name)
    if fault is None:
        return name
    better = _respelled(name)
    if why_reserved(better):
        better = _respelled(f"gf_{better}")
    if definition.name is None:
        cause = f"the name {quoted(name)}, taken from the file's name, {fault}."
        raise SpecError(definition.place, cause, f"Add a name, such as `name: {better}`.")
    cause = f"the name {quoted(name)} {fault}."
    raise SpecError(definition.name.place, cause, f"Choose another, such as `{better}`.")


def check_conversion_name(name: str, place: Place) -> None:
    """Checks the G of `F_to_G`."""
    fault = _spelling_fault(name)
    better = _respelled(name)
    if name == "bytes":
        fault, better = "would clash with the library's own to_bytes and from_bytes", "in_bytes"
    if fault:
        cause = f"the conversion's name {quoted(name)} {fault}."
        raise SpecError(place, cause, f"Give it another, such as `as: {better}`.")


def _spelling_fault(name: str) -> str | None:
    if not _IDENTIFIER.fullmatch(name):
        return "is not a C identifier (ASCII letters, digits and underscores, no digit first)"
    if len(name) > MAX_NAME_LENGTH:
        return f"is longer than the limit of {MAX_NAME_LENGTH} characters"
    if "" in name.split("_"):
        return (
            "would give identifiers that C and C++ reserve: an underscore is first, last or double"
        )
    return None


def _respelled(name: str) -> str:
    """The nearest name that has no spelling fault."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", errors="ignore").decode()
    words = re.findall(r"[A-Za-z0-9]+", letters[: MAX_NAME_LENGTH // 2]) or ["my_field"]
    if words[0][0].isdigit():
        words.insert(0, "gf")
    return "_".join(words)
