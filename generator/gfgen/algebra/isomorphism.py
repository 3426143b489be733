"""Isomorphisms between binary fields, and embeddings of a field in a larger one."""

from collections.abc import Mapping
from functools import lru_cache

from gfgen import progress
from gfgen.algebra import gf2x
from gfgen.algebra.basis import BasisField
from gfgen.algebra.errors import brief_hex, check_element
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.field import BinaryField
from gfgen.algebra.linear import LinearMap
from gfgen.algebra.modelled import model_of
from gfgen.algebra.roots import roots
from gfgen.errors import FieldError

_IMAGES_IN_A_MESSAGE = 8


@lru_cache(maxsize=64)
def default_map(source: BinaryField, target: BinaryField) -> LinearMap:
    """The default isomorphism or embedding. The rule is fixed for good:

    1. At both ends, a field in another basis is reduced to the field that it is over, repeatedly.
    2. Let h be the smallest irreducible polynomial of the source's degree. Its smallest root in
       the source goes to its smallest root in the target.

    Between fields of one degree there is no exception, so these maps compose. In a larger
    field, a base of the target, at any depth, embeds as the constant terms.
    """
    if target.bits % source.bits:
        raise FieldError(_no_map(source.bits, target.bits))
    if isinstance(source, BasisField):
        return source.to_over.then(default_map(source.over, target))
    if isinstance(target, BasisField):
        return default_map(source, target.over).then(target.to_over.inverse())
    if source == target:
        return LinearMap.identity(source.bits)
    if source.bits < target.bits and (constants := _as_constants(source, target)):
        return constants
    powers_in_source = _powers_of_smallest_root(source, source.bits)
    return powers_in_source.inverse().then(_powers_of_smallest_root(target, source.bits))


def all_maps(source: BinaryField, target: BinaryField) -> list[LinearMap]:
    """All source.bits maps: entry k is the default one followed by k squarings."""
    maps = [default_map(source, target)]
    while len(maps) < source.bits:
        progress.report(f"listing map {len(maps) + 1} of {source.bits}")
        maps.append(maps[-1].then(target.squaring))
    return maps


def pinned_map(source: BinaryField, target: BinaryField, pins: Mapping[int, int]) -> LinearMap:
    """The one map that sends each key of `pins` to its value."""
    for a, b in pins.items():
        check_element(a, source.bits, "pinned element")
        check_element(b, target.bits, "pinned image")
    default = default_map(source, target)
    fitting = set(range(source.bits))  # as positions in all_maps
    for a, b in pins.items():
        images = target.squaring.orbit(default(a), source.bits)
        if b not in images:
            raise FieldError(_no_such_image(a, b, images))
        fitting = {k for k in fitting if images[k] == b}
        if not fitting:
            raise FieldError(f"no map sends {_pin_text(a, b)} and also fits the pins before it")
    if len(fitting) > 1:
        raise FieldError(_several_maps(pins, len(fitting), source.bits))
    k = fitting.pop()
    return LinearMap(tuple(target.frobenius(image, k) for image in default.images), target.bits)


def _as_constants(source: BinaryField, target: BinaryField) -> LinearMap | None:
    """The inclusion of `source`, if `target` is built on it by extensions and changes of basis."""
    if source == target:
        return LinearMap.identity(source.bits)
    if isinstance(target, ExtensionField) and (inner := _as_constants(source, target.base)):
        return LinearMap(inner.images, target.bits)
    if isinstance(target, BasisField) and (inner := _as_constants(source, target.over)):
        return inner.then(target.to_over.inverse())
    return None


@lru_cache(maxsize=64)
def _powers_of_smallest_root(field: BinaryField, degree: int) -> LinearMap:
    """The map of GF(2)[x] / h into the field that sends x to the smallest root of h."""
    model, _, back = model_of(field)
    root = min(roots(gf2x.smallest_irreducible(degree), model), key=back)
    return LinearMap(tuple(model.times(root).orbit(1, degree)), field.bits).then(back)


def _no_map(source_bits: int, target_bits: int) -> str:
    message = (
        f"there is no isomorphism or embedding from a field of {source_bits} bits to one of "
        f"{target_bits} bits: {source_bits} does not divide {target_bits}"
    )
    if source_bits % target_bits == 0:
        message += "; only the other direction has an embedding"
    return message


def _pin_text(a: int, b: int) -> str:
    return f"{brief_hex(a)} to {brief_hex(b)}"


def _no_such_image(a: int, b: int, images: list[int]) -> str:
    possible = sorted(set(images))
    listed = ", ".join(map(brief_hex, possible[:_IMAGES_IN_A_MESSAGE]))
    if len(possible) > _IMAGES_IN_A_MESSAGE:
        listed += f" and {len(possible) - _IMAGES_IN_A_MESSAGE} more"
    verb = "only possible image is" if len(possible) == 1 else "possible images are"
    return f"no map sends {_pin_text(a, b)}: its {verb} {listed}"


def _several_maps(pins: Mapping[int, int], count: int, bits: int) -> str:
    if not pins:
        return f"nothing is pinned, so all {count} maps fit: pin an element"
    what = f"send {_pin_text(*next(iter(pins.items())))}" if len(pins) == 1 else "fit these pins"
    return (
        f"several maps ({count} of {bits}) {what}: what is pinned lies in the subfield "
        f"of {bits // count} bits; pin an element that lies in no subfield"
    )
