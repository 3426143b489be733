"""The algebra's own error, and the checks that several kinds of field share."""

from gfgen.errors import FieldError

MAX_BITS = 1024


class ReducibleModulusError(FieldError):
    """A modulus that factors.

    `factor` is an irreducible factor in the form of the modulus: an int for a polynomial
    field, a tuple of coefficients for an extension.
    """

    def __init__(self, message: str, factor: int | tuple[int, ...]) -> None:
        super().__init__(message)
        self.factor = factor


def check_bits(bits: int) -> None:
    """Refuse a field size outside the limits."""
    if not 1 <= bits <= MAX_BITS:
        size = str(bits) if bits.bit_length() <= 64 else "so many"
        raise FieldError(f"a field cannot have {size} bits: the limits are 1 and {MAX_BITS} bits")


def check_element(value: int, bits: int, role: str) -> None:
    """Refuse a value that is no element of a field of `bits` bits. `role` says what it is for."""
    if value < 0 or value >> bits:
        raise FieldError(
            f"{role} {brief_hex(value)} is out of range: "
            f"the elements of a field of {bits} bits are 0x0 to {brief_hex((1 << bits) - 1)}"
        )


def brief_hex(value: int) -> str:
    """A number for a message, without its middle digits if it is wider than 128 bits."""
    text = hex(value)
    if value.bit_length() <= 128:
        return text
    return f"{text[:18]}...{text[-16:]} ({value.bit_length()} bits)"
