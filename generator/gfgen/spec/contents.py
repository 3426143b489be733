"""Reads `kernels` and `backends`."""

from gfgen.algebra.any_field import AnyField
from gfgen.plan.backends import BACKEND_NAMES
from gfgen.spec import numbers
from gfgen.spec.keys import Entries, keyword
from gfgen.spec.tree import Empty, Items, Node, Pairs, Scalar, SpecError, items_of, located, text_of


def read_backends(node: Node | None) -> tuple[str, ...]:
    """The chosen back ends and `portable`, in their standard order."""
    if node is None:
        return tuple(BACKEND_NAMES)
    chosen = {keyword(item, (*BACKEND_NAMES, "all"), "back end") for item in items_of(node)}
    return tuple(name for name in BACKEND_NAMES if name == "portable" or {name, "all"} & chosen)


def read_kernels(node: Node | None, field: AnyField) -> dict[str, object]:
    """Each chosen family, with its options as the family has checked them."""
    if not items_of(node):
        return {}
    from gfgen.families import FAMILIES  # Not at the top: families import the spec model.

    kernels: dict[str, object] = {}
    for item in items_of(node):
        pairs = item.pairs if isinstance(item, Pairs) else ((item, Empty(item.place)),)
        for key, options in pairs:
            name = keyword(key, FAMILIES, "kernel family")
            if name in kernels:
                cause = f"the kernel family `{name}` is repeated."
                raise SpecError(key.place, cause, "Keep one of the two.")
            with located(key.place, f"kernel family `{name}`"):
                kernels[name] = FAMILIES[name].accept(field, _options(options, name))
    return {name: kernels[name] for name in FAMILIES if name in kernels}


def _options(node: Node, family: str) -> dict[str, object]:
    if isinstance(node, Empty):
        return {}
    if not isinstance(node, Pairs):
        raise SpecError(
            node.place,
            f"the options of `{family}` must be a mapping, but are {node.describe()}.",
            f"Write `{family}: {{option: value}}`, or `{family}` alone.",
        )
    entries = Entries(node)
    return {key: _plain(entries.require(key, ""), family) for key in entries.keys}


def _plain(node: Node, family: str) -> object:
    what = f"an option of `{family}`"
    if isinstance(node, Pairs):
        return _options(node, family)
    if isinstance(node, Items):
        return [_plain(item, family) for item in node.items]
    if isinstance(node, Scalar) and numbers.is_number(node):
        return numbers.integer(node, what)
    return text_of(node, what)
