"""A map between fields, as text and as JSON."""

from gfgen.algebra.any_field import AnyMap
from gfgen.algebra.linear import LinearMap, gfni_matrix
from gfgen.algebra.odd.linear import ModularMap

_WIDEST_GRID = 32  # bits; a larger matrix is easier to read as its columns in hexadecimal
_LINE_WIDTH = 80


def map_as_text(map_: AnyMap, source: str, target: str, note: str = "") -> str:
    """A title, the matrix if it is small, and its columns as elements."""
    if isinstance(map_, ModularMap):
        return _modular_text(map_, source, target, note)
    kind = "isomorphism" if map_.source_bits == map_.target_bits else "embedding"
    lines = [f"{source} -> {target} ({kind}{note}); column i is the image of bit i"]
    if map_.target_bits <= _WIDEST_GRID:
        lines += _grid(map_)
    lines += _images(map_)
    if gfni := _gfni(map_):
        lines.append(f"  gfni:   {gfni}")
    return "\n".join(lines)


def map_as_json(map_: AnyMap) -> dict[str, object]:
    """The image of each bit, bit 0 first, and the GFNI constant between 8-bit fields."""
    if isinstance(map_, ModularMap):
        return {"images": map_.columns, "p": map_.p}
    document: dict[str, object] = {"images": [hex(image) for image in map_.images]}
    if gfni := _gfni(map_):
        document["gfni"] = gfni
    return document


def element_text(value: int, bits: int) -> str:
    """In hexadecimal, with every digit."""
    return f"0x{value:0{(bits + 3) // 4}x}"


def _modular_text(map_: ModularMap, source: str, target: str, note: str) -> str:
    kind = "isomorphism" if map_.source_dimension == map_.target_dimension else "embedding"
    title = f"{source} -> {target} ({kind}{note}); column i is the image of coefficient i"
    width = len(str(map_.p - 1))
    rows = ("  " + " ".join(f"{entry:{width}}" for entry in row) for row in map_.rows)
    return "\n".join([f"{title}, modulo {map_.p}", *rows])


def _grid(map_: LinearMap) -> list[str]:
    """Row j gives bit j of the result."""
    return [
        "  " + " ".join(str(image >> row & 1) for image in map_.images)
        for row in range(map_.target_bits)
    ]


def _images(map_: LinearMap) -> list[str]:
    label = "  images: "
    words = [element_text(image, map_.target_bits) for image in map_.images]
    fitting = max(1, (_LINE_WIDTH - len(label)) // (len(words[0]) + 1))
    per_line = 1 << fitting.bit_length() - 1  # a power of two, to count bits by
    return [
        (" " * len(label) if start else label) + " ".join(words[start : start + per_line])
        for start in range(0, len(words), per_line)
    ]


def _gfni(map_: LinearMap) -> str | None:
    if map_.source_bits == map_.target_bits == 8:
        return f"0x{gfni_matrix(map_.images):016x}"
    return None
