"""Folds a library into one header and one C file.

A file that is included in one place is pasted there. One that is included in several, as kernels
are for each variant, stands once as a *part* at the end, and the C file includes itself to read it.
"""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from gfgen.render.environment import environment
from gfgen.render.expressions import Expressions

_INCLUDE = re.compile(r'\s*#\s*include "([^"]+)"')
_GUARD = re.compile(r"^#ifndef (\w+_H)\n#define \1$", re.MULTILINE)
_OPENS = re.compile(r"\s*#\s*if")
_CLOSES = re.compile(r"\s*#\s*endif")


@dataclass(frozen=True)
class _Include:
    """A line that includes one of the library's own files."""

    path: str
    conditional: bool


def single_file(name: str, files: Mapping[str, str]) -> dict[str, str]:
    """`F.h`, which also holds the C++ type, and `F.c`, from the files of `render_library`."""
    header, source = f"{name}.h", f"{name}.c"
    folded_header = _Folding(files, header, settled=())
    others = {path: text for path, text in files.items() if path != header}
    folding = _Folding(others, source, folded_header.settled)
    jinja = environment(Expressions(), {"F": name})
    value_type = files[f"{name}.hpp"].replace(f'#include "{header}"\n\n', "")
    return {
        source: jinja.get_template("single_file/library.c.j2").render(
            main=folding.main, parts=folding.parts
        ),
        header: jinja.get_template("single_file/library.h.j2").render(
            header=folded_header.main, value_type=value_type
        ),
    }


class _Folding:
    def __init__(self, files: Mapping[str, str], root: str, settled: Iterable[str]) -> None:
        self._files = files
        self._root = root
        self._lines: dict[str, list[str | _Include]] = {}
        self._uses: Counter[str] = Counter()
        self._read(root)
        self.settled = set(settled)  # guarded files that every build has read by now
        self.parts: dict[str, str] = {}  # the text of each, by the macro that selects it
        self.main = self._fold(root, certain=True)

    def _read(self, path: str) -> None:
        self._lines[path] = list(self._parse(path))
        for line in self._lines[path]:
            if isinstance(line, _Include):
                self._uses[line.path] += 1
                if line.path not in self._lines:
                    self._read(line.path)

    def _parse(self, path: str) -> Iterator[str | _Include]:
        depth = -1 if self._is_guarded(path) else 0
        for line in self._files[path].splitlines():
            depth += bool(_OPENS.match(line)) - bool(_CLOSES.match(line))
            match = _INCLUDE.match(line)
            found = self._find(match[1], path) if match else None
            yield _Include(found, depth > 0) if found else line

    def _find(self, name: str, includer: str) -> str | None:
        """As the compiler does: beside the file that includes it, then in the library's folder."""
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(includer), name))
        return next((path for path in (beside, name) if path in self._files), None)

    def _is_guarded(self, path: str) -> bool:
        return _GUARD.search(self._files[path]) is not None

    def _fold(self, path: str, certain: bool) -> str:
        """The file without its includes. `certain` says that no condition can skip it."""
        return "".join(
            f"{line}\n"
            if isinstance(line, str)
            else self._include(line.path, certain and not line.conditional)
            for line in self._lines[path]
        )

    def _include(self, path: str, certain: bool) -> str:
        if path in self.settled:
            return ""
        if certain and self._is_guarded(path):
            self.settled.add(path)
        if path in self.settled or self._uses[path] == 1:
            return f"\n/* ==== {path} */\n{self._fold(path, certain)}/* ==== End of {path} */\n\n"
        macro = "GFGEN_PART_" + re.sub(r"\W", "_", path.removeprefix("gfgen/").removesuffix(".h"))
        if macro not in self.parts:
            self.parts[macro] = ""  # Takes its place before the parts that it includes.
            self.parts[macro] = self._fold(path, certain=False)
        return f'#define GFGEN_PART {macro}\n#include "{self._root}"\n'
