"""Follows includes into lib/, and finds the names that each variant must have for itself."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping

from gfgen.resources import data_dir

_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
_GUARD = re.compile(r"^#ifndef \w+_H$", re.MULTILINE)
_MACRO = re.compile(r"^#define (\w+)", re.MULTILINE)
_DEFINITION = re.compile(
    r"""^(?: (?:GFGEN_INLINE|GFGEN_KERNEL|\w+_LINKAGE) [^(]*? (\w+) \(  # a function
           | typedef [^({]*? (\w+) [(;\[]                 # a type on one line
           | \}\ (\w+);                                   # the end of a struct
           | static\ const [^=\[(]*? (\w+) (?:\[|\ =)     # a constant
         )""",
    re.MULTILINE | re.VERBOSE,
)


def library_headers(files: Mapping[str, str]) -> dict[str, str]:
    """The headers of lib/ that these files include, at any depth."""
    headers: dict[str, str] = {}
    wanted = [name for text in files.values() for name in _INCLUDE.findall(text)]
    while wanted:
        path = wanted.pop()
        if path.startswith("gfgen/") and path not in headers:
            headers[path] = (data_dir("lib") / path).read_text(encoding="utf-8")
            for name in _INCLUDE.findall(headers[path]):
                wanted.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), name)))
    return headers


def variant_names(texts: Iterable[str]) -> tuple[list[str], list[str]]:
    """The identifiers and the macros defined by those of the files that have no include guard."""
    names: set[str] = set()
    macros: set[str] = set()
    for text in texts:
        if not _GUARD.search(text):
            names.update("".join(groups) for groups in _DEFINITION.findall(text))
            macros.update(_MACRO.findall(text))
    return sorted(names), sorted(macros)
