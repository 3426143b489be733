"""The manifest of an output folder, damaged or rewritten between two runs."""

import hashlib
import json
import tempfile
from pathlib import Path

from hypothesis import strategies as st

from fuzz.properties import attempt, mutated
from gfgen.output import write_libraries

OLD = {"f.h": "old", "f.c": "same", "src/gone.h": "stale"}
NEW = {"f.h": "new", "f.c": "same", "src/added.h": "added"}
USERS_FILES = ("outside.c", "out/main.c", "out/.hidden")

_PATHS = st.sampled_from(
    [*OLD, *NEW, "src", "F.C", "f.c/x", "main.c", ".hidden", "../outside.c", "link/outside.c"]
    + ["link", "", "src//gone.h", "f.h\n", "\x1b[2J", "\udc80", "a" * 200, "a/" * 7 + "a"]
)
_PIECES = st.binary(max_size=2) | st.sampled_from(
    [b"[", b"{", b'"', b",", b"/", b"../", b"1e999", b"NaN", b"null", b"true", b"\\u0000", b"9"]
)


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def _snapshot(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def _rewritten(draw, content):
    if draw(st.booleans()):
        return mutated(draw, content, _PIECES)
    document = json.loads(content)
    digests = st.lists(st.sampled_from([*map(_digest, OLD.values()), _digest("theirs")]))
    document["files"] |= draw(st.dictionaries(_PATHS, digests | _PATHS | st.none(), max_size=2))
    return json.dumps(document).encode()


def manifests(draw):
    """The new library is written whole or not at all, and nobody else's file is touched."""
    with tempfile.TemporaryDirectory() as name:
        top, out = Path(name), Path(name) / "out"
        write_libraries({out: OLD})
        for path in USERS_FILES:
            (top / path).write_text("mine" if path == "out/main.c" else "theirs")
        (out / "link").symlink_to("..")
        manifest = out / ".gfgen-manifest.json"
        manifest.write_bytes(draw(st.just(_rewritten(draw, manifest.read_bytes()))))

        before = _snapshot(top)
        if attempt(write_libraries, {out: NEW}) is None:
            assert _snapshot(top) == before
            return
        after = _snapshot(top)
        assert all(after[path] == before[path] for path in USERS_FILES)
        assert all(after[f"out/{path}"] == text.encode() for path, text in NEW.items())
        recorded = json.loads(manifest.read_bytes())["files"]
        assert recorded == {path: [_digest(text)] for path, text in NEW.items()}


PROPERTIES = (manifests,)
