"""The parts of the library of a field of odd characteristic."""

from gfgen.families.base import OddPart
from gfgen.families.odd import conversions, core, packing, subfields
from gfgen.spec.model import OddSpec


def built_in_parts(spec: OddSpec) -> list[OddPart]:
    """Those that the field gets by its nature."""
    parts = (module.part(spec) for module in (core, conversions, subfields, packing))
    return [part for part in parts if part is not None]
