"""Reads `isomorphisms`: first everything that is quick to check, then the maps."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gfgen.algebra.any_field import AnyField, AnyMap, chosen_map
from gfgen.messages import shortened
from gfgen.plan.backends import BACKEND_NAMES
from gfgen.spec import numbers
from gfgen.spec.definition import Definition
from gfgen.spec.keys import Entries
from gfgen.spec.limits import MAX_CONVERSIONS
from gfgen.spec.names import check_conversion_name
from gfgen.spec.tree import Node, Pairs, Place, SpecError, items_of, located, text_of

CONVERSION_KEYS = ("to", "maps", "as")


@dataclass(frozen=True)
class ConversionRequest:
    """An entry of `isomorphisms` whose map is still to be found."""

    name: str
    source: AnyField
    target: Definition
    pins: dict[int, int]
    place: Place

    def solve(self) -> AnyMap:
        """Finds the map, which takes long in a large field."""
        with located(self.place, f"the isomorphism to {self.name}"):
            return chosen_map(self.source, self.target.field, self.pins)


def read_conversions(
    node: Node | None, source: AnyField, resolve: Callable[[Node], Definition]
) -> list[ConversionRequest]:
    """The entries of `isomorphisms`, checked."""
    items = items_of(node)
    if len(items) > MAX_CONVERSIONS:
        cause = f"`isomorphisms` has {len(items)} entries, past the limit of {MAX_CONVERSIONS}."
        raise SpecError(items[MAX_CONVERSIONS].place, cause)
    requests: list[ConversionRequest] = []
    for item in items:
        request = _read_entry(item, source, resolve)
        for earlier in requests:
            _check_distinct(earlier, request)
        requests.append(request)
    return requests


def check_degrees(source: AnyField, target: AnyField, place: Place) -> None:
    """Refuses a pair of fields that has no map."""
    no_map = f"there is no isomorphism or embedding from {source.label} to {target.label}"
    if source.characteristic != target.characteristic:
        raise SpecError(place, f"{no_map}: their characteristics differ.")
    if target.dimension % source.dimension == 0:
        return
    repair = "A map needs a target of the same degree, or of a multiple of it."
    if source.dimension % target.dimension == 0:
        repair = "The smaller field embeds in the larger: ask for the map in that direction."
    cause = f"{no_map}: {source.dimension} does not divide {target.dimension}."
    raise SpecError(place, cause, repair)


def read_pins(
    pairs: Iterable[tuple[Node, Node]], source: AnyField, target: AnyField
) -> dict[int, int]:
    """Elements of the source, each with the image that it must have."""
    pins: dict[int, int] = {}
    for key, value in pairs:
        element = numbers.element(key, source, "the pinned element")
        if element in pins:
            cause = f"the pinned element {shortened(hex(element))} is repeated."
            raise SpecError(key.place, cause, "Keep one of the two.")
        pins[element] = numbers.element(value, target, "the pinned image")
    return pins


def _read_entry(
    item: Node, source: AnyField, resolve: Callable[[Node], Definition]
) -> ConversionRequest:
    target_node, alias, maps = _parts(item)
    target = resolve(target_node)
    name = target.label if alias is None else text_of(alias, "`as`")
    if name is None:
        raise SpecError(
            item.place,
            "a target without a name needs `as`, to name its functions.",
            "Write the entry as `{to: FIELD, as: NAME}`.",
        )
    check_conversion_name(name, (alias or item).place)
    check_degrees(source, target.field, item.place)
    if maps is None:
        return ConversionRequest(name, source, target, {}, item.place)
    if not isinstance(maps, Pairs) or not maps.pairs:
        cause = "`maps` must give an element of this field and its image."
        raise SpecError(maps.place, cause, "Write it as `maps: {0x02: 0x3c}`.")
    pins = read_pins(maps.pairs, source, target.field)
    return ConversionRequest(name, source, target, pins, maps.place)


def _parts(item: Node) -> tuple[Node, Node | None, Node | None]:
    """An entry's `to`, `as` and `maps`. A bare FIELD is its own `to`."""
    if not isinstance(item, Pairs):
        return item, None, None
    entries = Entries(item)
    if "kind" in entries.keys and not entries.keys.keys() & set(CONVERSION_KEYS):
        return item, None, None
    try:
        entries.allow(CONVERSION_KEYS, "an entry of `isomorphisms`")
    except SpecError as error:
        error.advice.append("The target goes under `to`: `{to: FIELD, as: NAME}`.")
        raise
    target = entries.require("to", "Add the target, such as `to: gf2_8_aes`.")
    return target, entries.get("as"), entries.get("maps")


def _check_distinct(earlier: ConversionRequest, later: ConversionRequest) -> None:
    shorter, longer = sorted((earlier.name, later.name), key=len)
    if shorter == longer:
        cause = f"two conversions are named {longer}; the other is on line {earlier.place.line}."
    elif longer == f"{shorter}_matrix":
        cause = f"the conversion {longer} would clash with the matrix of the conversion {shorter}."
    elif any(longer.startswith(f"{shorter}_{name.partition('-')[0]}") for name in BACKEND_NAMES):
        cause = f"the conversion {longer} would clash with a back end's kernel for {shorter}."
    else:
        return
    raise SpecError(later.place, cause, "Rename one with `{to: FIELD, as: NAME}`.")
