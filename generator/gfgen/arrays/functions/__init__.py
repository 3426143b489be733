"""NumPy's functions on field arrays. Any that is not listed in these modules is refused."""

from gfgen.arrays.functions import arithmetic, structure  # noqa: F401 (they fill the table)
from gfgen.arrays.functions.table import call

__all__ = ["call"]
