"""The kinds of field. A new kind is one module and one entry here."""

from gfgen.spec.kinds import basis, cantor, extension, polynomial, prime, tower
from gfgen.spec.kinds.kind import Kind

_KINDS = (
    polynomial.KIND,
    tower.KIND,
    cantor.KIND,
    extension.KIND,
    basis.KIND,
    prime.KIND,
)

KINDS: dict[str, Kind] = {kind.name: kind for kind in _KINDS}
