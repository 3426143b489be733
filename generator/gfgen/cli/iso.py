"""`gen iso A B`: prints the matrix of a map between two fields."""

import json

import click

from gfgen.algebra.any_field import AnyField, AnyMap, all_maps, chosen_map
from gfgen.cli.console import show
from gfgen.cli.matrices import map_as_json, map_as_text
from gfgen.errors import GfgenError
from gfgen.messages import printable, quoted
from gfgen.spec import load_definition
from gfgen.spec.conversions import check_degrees, read_pins
from gfgen.spec.tree import Place, Scalar


@click.command()
@click.argument("source_spec", metavar="A")
@click.argument("target_spec", metavar="B")
@click.option(
    "--map",
    "pin_texts",
    metavar="a=b",
    multiple=True,
    help="Take the one map that sends element a of A to element b of B. May be repeated.",
)
@click.option("--all", "every", is_flag=True, help="Print every map (that fits --map).")
@click.option("--json", "as_json", is_flag=True, help="Print JSON; with --all, a list.")
def iso(
    source_spec: str, target_spec: str, pin_texts: tuple[str, ...], every: bool, as_json: bool
) -> None:
    """Print the matrix of the isomorphism from field A to field B, or of A's embedding in B.

    A and B are specs or bundled names. Column i is the image of bit i, or in odd
    characteristic, of coefficient i.
    """
    pairs = [_split_pin(text) for text in pin_texts]
    source, target = load_definition(source_spec), load_definition(target_spec)
    check_degrees(source.field, target.field, Place())
    maps = _find_maps(
        source.field, target.field, read_pins(pairs, source.field, target.field), every
    )
    if as_json:
        _show_json(maps, every)
        return
    for number, map_ in enumerate(maps, start=1):
        if number > 1:
            show()
        note = f" {number} of {len(maps)}" if every else ""
        show(map_as_text(map_, printable(source.label), printable(target.label), note))


def _show_json(maps: list[AnyMap], as_list: bool) -> None:
    """A map to a line: all those of the widest fields are 270 MB of text."""
    for number, map_ in enumerate(maps, start=1):
        text = json.dumps(map_as_json(map_))
        if as_list:
            text = ("[" if number == 1 else " ") + text + ("]" if number == len(maps) else ",")
        show(text)


def _split_pin(text: str) -> tuple[Scalar, Scalar]:
    element, equals, image = text.partition("=")
    if not equals:
        cause = f"--map {quoted(text)} does not give an element and its image."
        raise GfgenError(f"{cause}\n  Write it as --map 0x02=0x3c.")
    return Scalar(Place(), element), Scalar(Place(), image)


def _find_maps(
    source: AnyField, target: AnyField, pins: dict[int, int], every: bool
) -> list[AnyMap]:
    if every and (fitting := _fitting_maps(source, target, pins)):
        return fitting
    # If no map fits the pins, chosen_map says why.
    return [chosen_map(source, target, pins)]


def _fitting_maps(source: AnyField, target: AnyField, pins: dict[int, int]) -> list[AnyMap]:
    """Only the first map is applied, since a map that has been keeps megabytes of tables."""
    maps = all_maps(source, target)
    images = [maps[0](a) for a in pins]
    fitting = []
    for map_ in maps:
        if images == list(pins.values()):
            fitting.append(map_)
        images = [target.frobenius(image, 1) for image in images]
    return fitting
