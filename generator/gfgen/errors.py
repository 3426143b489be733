"""The errors that stand for bad input: the command line prints them and exits 2."""


class GfgenError(Exception):
    """Bad input. The message names the cause and, where there is one, the repair."""


class FieldError(GfgenError):
    """A definition that gives no field, or a map between fields that cannot exist."""
