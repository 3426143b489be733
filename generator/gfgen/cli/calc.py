"""`gen calc SPEC EXPRESSION`: arithmetic in a field."""

import click

from gfgen.cli.console import show
from gfgen.cli.matrices import element_text
from gfgen.explore.calculator import evaluate
from gfgen.spec import load_definition


# An expression may start with a minus sign.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("name_or_path", metavar="SPEC")
@click.argument("words", metavar="EXPRESSION", nargs=-1, required=True)
def calc(name_or_path: str, words: tuple[str, ...]) -> None:
    """Evaluate an expression in a field, such as '0x57 * 0x83 + inv(x^8)'.

    A number is an element, as in C; `one` is the unit and `x` the root of the modulus. The
    operators are + - * / and, for a power, ^ or **. An exponent is an integer, which may be
    negative or an expression such as (2^8 - 2). The functions are inv, sqr, sqrt, trace and
    frobenius(a, k).

    In odd characteristic the result is decimal, and the digits of a number in base p are an
    element's coefficients.
    """
    field = load_definition(name_or_path).field
    value = evaluate(field, " ".join(words))
    show(element_text(value, field.bits) if field.characteristic == 2 else str(value))
