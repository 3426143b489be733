"""Chooses the map by which an array is converted to another field."""

from __future__ import annotations

from dataclasses import dataclass

from gfgen.algebra.any_field import AnyField
from gfgen.arrays.recipe import Link, Recipe
from gfgen.messages import listed, quoted


@dataclass(frozen=True)
class Route:
    """The one map into `target` that fits the pins, or the default map if there are none."""

    target: AnyField
    pins: tuple[tuple[int, int], ...]


def find_route(source: Recipe, target: Recipe, via: str | None) -> Route:
    """The map that the source's spec lists, or the inverse of the target's, or the default one."""
    forward = [link for link in source.links if link.target == target.field]
    backward = [_reversed(link, target) for link in target.links if link.target == source.field]
    if via is not None:
        named = [link for link in (*forward, *backward) if link.name == via]
        if not named:
            raise ValueError(
                f"neither {source.name} nor {target.name} lists the other under the name "
                f"{quoted(str(via))} in its `isomorphisms`"
            )
        return Route(target.field, named[0].pins)
    if source.field == target.field:
        return Route(target.field, ())
    links, usual_name = (forward, target.name) if forward else (backward, source.name)
    usual = [link for link in links if link.name == usual_name]
    links = usual or [link for link in links if not link.pins] or links
    if len({link.pins for link in links}) > 1:
        raise ValueError(
            f"several maps from {source.name} to {target.name} are listed: choose with "
            f"via={listed((repr(link.name) for link in links), 'or')}"
        )
    return Route(target.field, links[0].pins if links else ())


def _reversed(link: Link, owner: Recipe) -> Link:
    return Link(link.name, owner.field, tuple((b, a) for a, b in link.pins))
