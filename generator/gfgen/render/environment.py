"""The Jinja environment that every template runs in."""

from __future__ import annotations

from collections.abc import Mapping

import jinja2

from gfgen.plan.layout import element_size, word_count
from gfgen.render import c_text
from gfgen.render.expressions import Expressions
from gfgen.resources import data_dir


class _MemoryCache(jinja2.BytecodeCache):
    """Lets the libraries of one run share compiled templates."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_CACHE = _MemoryCache()


def environment(expressions: Expressions, shared: Mapping[str, object]) -> jinja2.Environment:
    """An environment for one library, whose templates all see the `shared` values."""
    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_dir("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        bytecode_cache=_CACHE,
    )
    jinja.globals.update(shared)
    jinja.filters.update(
        c=expressions.text,
        comment=c_text.comment,
        element=c_text.element,
        element_size=element_size,
        element_type=c_text.element_type,
        listed=c_text.listed,
        tally=c_text.tally,
        word=c_text.word,
        word_count=word_count,
        words=c_text.words,
    )
    return jinja
