"""Seeded random specs of every kind, width, nesting and kernel family."""

import contextlib
import json
import random

from gfgen.algebra import gf2x
from gfgen.algebra.basis import BasisField, normal_basis_field
from gfgen.algebra.cantor import cantor_field
from gfgen.algebra.extension import ExtensionField
from gfgen.algebra.polynomial import PolynomialField
from gfgen.algebra.tower import TOWER_FAMILIES, tower_field
from gfgen.errors import FieldError

# Widths at which a strategy or an element type begins or ends.
EDGES = (1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 96, 127, 128, 129, 192)


def _first_valid(make):
    while True:
        with contextlib.suppress(FieldError):
            return make()


def _polynomial(rng, bits, _depth):
    shape = rng.choice(["dense", "sparse", "sparsest"])
    modulus = gf2x.sparsest_irreducible(bits)
    for _ in range(0 if shape == "sparsest" else 20 * bits):
        middle = rng.getrandbits(bits)
        if shape == "sparse":
            middle = sum({1 << rng.randrange(bits) for _ in range(3)})
        if gf2x.is_irreducible(1 << bits | middle | 1):
            modulus = 1 << bits | middle | 1
            break
    return {"kind": "polynomial", "modulus": hex(modulus)}, PolynomialField(modulus)


def _tower(rng, bits, _depth):
    family = rng.choice(sorted(TOWER_FAMILIES))
    return {"kind": "tower", "bits": bits, "family": family}, tower_field(bits, family)


def _cantor(rng, bits, depth):
    over, field = definition(rng, bits, depth + 1)
    return {"kind": "cantor", "over": over}, cantor_field(field)


def _basis(rng, bits, depth):
    over, field = definition(rng, bits, depth + 1)
    if rng.random() < 0.3:
        normal = _first_valid(lambda: normal_basis_field(field, rng.getrandbits(bits)))
        return {"kind": "basis", "over": over, "normal": hex(normal.basis[0])}, normal
    made = _first_valid(
        lambda: BasisField(field, tuple(rng.getrandbits(bits) for _ in range(bits)))
    )
    return {"kind": "basis", "over": over, "basis": [hex(x) for x in made.basis]}, made


def _extension(rng, bits, depth):
    degree = rng.choice([d for d in range(1, min(bits, 24) + 1) if bits % d == 0])
    base, field = definition(rng, bits // degree, depth + 1)

    def attempt():
        density = rng.choice([0.2, 1])
        lower = [rng.getrandbits(field.bits) * (rng.random() < density) for _ in range(degree)]
        return ExtensionField(field, (*lower, field.one))

    made = _first_valid(attempt)
    terms = [f"{c:#x}*X^{power}" for power, c in enumerate(made.modulus) if c]
    return {"kind": "extension", "base": base, "modulus": " + ".join(reversed(terms))}, made


def definition(rng, bits, depth=0):
    """A field's keys, and the field that they define."""
    whole_power = bits.bit_count() == 1
    kinds = [_polynomial, *[_tower] * whole_power]
    if depth < 3:
        kinds += [_extension, _extension, _basis, *[_cantor] * whole_power]
    return rng.choice(kinds)(rng, bits, depth)


def random_spec(seed):
    """The text of a spec. JSON is YAML."""
    rng = random.Random(seed)
    bits = rng.choice([rng.choice(EDGES), 2 ** rng.randrange(8), rng.randint(1, 80)])
    if seed % 50 == 49:
        bits = rng.randint(193, 1024)
    keys, _ = definition(rng, bits)
    targets = [bits] * rng.randrange(2) + [bits * rng.randint(2, 5)] * (
        bits <= 64 and seed % 3 == 0
    )
    keys["isomorphisms"] = [
        {"to": definition(rng, width, depth=2)[0], "as": f"other{index}"}
        for index, width in enumerate(targets)
    ]
    powers = {"powers": {"drawn": hex(rng.getrandbits(bits + 3) + 1)}}
    families = [
        "blocks",
        "matrix",
        "quadratic",
        "roots",
        powers,
        *["fft"] * (bits.bit_count() == 1),
    ]
    keys["kernels"] = rng.sample(families, rng.randrange(3))
    return json.dumps({"name": f"random{seed}", **keys})
