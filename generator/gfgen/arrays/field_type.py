"""What an array type tells about its field."""

from typing import NoReturn

from gfgen.arrays import refusals
from gfgen.arrays.kernels import Kernels


class FieldType(type):
    """The type of array types."""

    _kernels: Kernels

    @property
    def name(cls) -> str:
        return cls._kernels.name

    @property
    def characteristic(cls) -> int:
        return cls._kernels.storage.characteristic

    @property
    def degree(cls) -> int:
        """Over the prime field."""
        return cls._kernels.storage.degree

    @property
    def order(cls) -> int:
        """The number of elements."""
        return cls._kernels.storage.order

    @property
    def backend(cls) -> str:
        """The back end that its kernels run on."""
        return cls._kernels.variant.backend

    @property
    def dtype(cls) -> NoReturn:
        """NumPy asks for this in numpy.zeros(n, dtype=F) and x.astype(F)."""
        raise refusals.NotADtypeError(
            f"{cls.__name__} is not a dtype. Write F(values) or F.zeros(shape)."
        )

    def __repr__(cls) -> str:
        if not hasattr(cls, "_kernels"):
            return super().__repr__()
        return f"<gfgen arrays of {cls.name}, {cls._kernels.field.label}>"
