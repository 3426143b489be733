"""`gen calc` beside Python's parser and schoolbook arithmetic."""

import ast
import contextlib
import functools
import io
import operator
import re

from hypothesis import strategies as st

from algebra import schoolbook
from fuzz.properties import attempt, mutated
from gfgen import cli, extension, polynomial, prime
from gfgen.explore.calculator import evaluate
from gfgen.spec import load_definition

INTEGER_BITS = 4096
BUNDLED = ("gf2_8_aes", "gf2_8_canright", "gf2_4_tower", "gf2_13_mceliece", "gf2_16_raidq", "gf31")


class Refused(Exception):
    pass


class Model:
    """A field, from its definition alone."""

    def __init__(self, field, x):
        self.field, self.x = field, x
        self.p, self.n = field.characteristic, field.dimension
        self.order = self.p**self.n
        self.one = schoolbook.one(field) if self.p == 2 else 1

    def digits(self, a):
        return [a // self.p**i % self.p for i in range(self.n)]

    def number(self, digits):
        return sum(digit % self.p * self.p**i for i, digit in enumerate(digits))

    def add(self, a, b, sign=1):
        pairs = zip(self.digits(a), self.digits(b), strict=True)
        return self.number(c + sign * d for c, d in pairs)

    def mul(self, a, b):
        if self.p == 2:
            return schoolbook.mul(self.field, a, b)
        product = [0] * (2 * self.n - 1)
        for i, c in enumerate(self.digits(a)):
            for j, d in enumerate(self.digits(b)):
                product[i + j] += c * d
        while len(product) > self.n:
            top = product.pop()
            for i, c in enumerate(self.field.modulus[:-1], len(product) - self.n):
                product[i] -= top * c
        return self.number(product)

    def pow(self, a, exponent):
        if a == 0 and exponent < 0:
            raise Refused
        if a == 0:
            return 0 if exponent else self.one
        result = self.one
        for bit in f"{exponent % (self.order - 1):b}":
            result = self.mul(self.mul(result, result), a if bit == "1" else self.one)
        return result

    def frobenius(self, a, k):
        return self.pow(a, self.p ** (k % self.n))

    def sqrt(self, a):
        if self.p == 2 or a == 0:
            return self.frobenius(a, -1)
        for root in range(1, self.order):
            if self.mul(root, root) == a and 2 * [d for d in self.digits(root) if d][-1] < self.p:
                return root
        raise Refused

    def trace(self, a):
        return functools.reduce(self.add, (self.frobenius(a, k) for k in range(self.n)))


@functools.cache
def models():
    fields = {name: load_definition(name).field for name in BUNDLED}
    fields["GF(2)"] = polynomial(modulus=3).field
    fields["GF(3^3)"] = extension(base=prime(p=3), modulus="t^3 - t + 1").field
    fields["GF(17^2)"] = extension(base=prime(p=17), modulus="t^2 - 3").field
    roots = (2, None, 4, 2, 256, None, 1, 3, 17)
    return {name: Model(fields[name], x) for name, x in zip(fields, roots, strict=True)}


def _integer(node):
    match node:
        case ast.Constant(int(value)):
            pass
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, a):
            value = -_integer(a) if isinstance(sign, ast.USub) else _integer(a)
        case ast.BinOp(a, ast.Div(), b):
            a, b = _integer(a), _integer(b)
            if b == 0 or a % b:
                raise Refused
            value = a // b
        case ast.BinOp(a, ast.Pow(), b):
            a, b = _integer(a), _integer(b)
            if b < 0 or (abs(a) > 1 and b > INTEGER_BITS):
                raise Refused
            value = a**b
        case ast.BinOp(a, ast.Add() | ast.Sub() | ast.Mult() as sign, b):
            apply = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
            value = apply[type(sign)](_integer(a), _integer(b))
        case _:
            raise Refused
    if value.bit_length() > INTEGER_BITS:
        raise Refused
    return value


def _element(model, node):
    value = functools.partial(_element, model)
    match node:
        case ast.Constant(int(number)) if number < model.order:
            return number
        case ast.Name("one"):
            return model.one
        case ast.Name("x") if model.x is not None:
            return model.x
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, a):
            return model.add(0, value(a), -1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(a, ast.Add() | ast.Sub() as sign, b):
            return model.add(value(a), value(b), -1 if isinstance(sign, ast.Sub) else 1)
        case ast.BinOp(a, ast.Mult() | ast.Div() as sign, b):
            return model.mul(value(a), model.pow(value(b), -1 if isinstance(sign, ast.Div) else 1))
        case ast.BinOp(a, ast.Pow(), b):
            return model.pow(value(a), _integer(b))
        case ast.Call(ast.Name("inv" | "sqr" as name), [a]):
            return model.pow(value(a), -1 if name == "inv" else 2)
        case ast.Call(ast.Name("sqrt" | "trace" as name), [a]):
            return getattr(model, name)(value(a))
        case ast.Call(ast.Name("frobenius"), [a, k]):
            return model.frobenius(value(a), _integer(k))
    raise Refused


def expected(model, text):
    """The value, or None. Python's grammar is ours once ^ is written as **."""
    source = " ".join(text.lower().split()).replace("^", "**")
    source = re.sub(r"\b0[0_]*([0-9])\b", r"\1", source)  # 07 can only be seven
    try:
        return _element(model, ast.parse(source, mode="eval").body)
    except (Refused, SyntaxError):
        return None


def _number(draw, value):
    # Bare ones and zeros could be binary, and are refused.
    forms = ["{:#x}", "{:#_X}", "{:#b}", "{:#o}", *(["{}", "{:_}"] if value < 10000 else [])]
    return draw(st.sampled_from(forms)).format(value)


def _exponent(draw, depth):
    shape = draw(st.sampled_from(["", "", "", "-", *"+-*/^"] if depth else [""]))
    if shape == "":
        edges = [255, 256, 4095, 4096, 2**64, 2**4096 - 1]
        return _number(draw, draw(st.integers(0, 9) | st.sampled_from(edges[: 6 if depth else 5])))
    if shape == "-":
        return "-" + _exponent(draw, depth - 1)
    return f"({_exponent(draw, depth - 1)} {shape} {_exponent(draw, depth - 1)})"


_SHAPES = (
    *("A+A", "A - A", "A*A", "A / A", "A*A + A", "(A)", "(A)*(A)", "-A", "+ A"),
    *("(A)^E", "N ** E", "x^E", "inv(A)", "SQR (A)", "sqrt(A)", "trace(A)", "frobenius(A, E)"),
)


def _expression(draw, model, depth):
    def fill(match):
        if match[0] == "N":
            return _number(draw, draw(st.integers(0, model.order - 1)))
        return _expression(draw, model, depth - 1) if match[0] == "A" else _exponent(draw, 2)

    leaves = ("N", "N", "N", "N", "one", "X")
    return re.sub(r"\b[ANE]\b", fill, draw(st.sampled_from(leaves + _SHAPES if depth else leaves)))


_PIECES = st.characters() | st.sampled_from(
    [*"0123456789_xbo()+-*/^,. \n\x1b²٣ｘ\u202e", "**", "0x", "inv(", "frobenius(", "one", "1e3"]
)


def _model(draw):
    return models()[draw(st.sampled_from(list(models())))]


def expressions(draw):
    """A well-formed expression has its value, and is refused only if it has none."""
    model = _model(draw)
    text = draw(st.just(_expression(draw, model, 3)))
    if len(text) <= 4096:
        assert attempt(evaluate, model.field, text) == expected(model, text)


def damaged_expressions(draw):
    """Any other text is refused, or has the value that Python's grammar gives it."""
    model = _model(draw)
    text = draw(st.just(mutated(draw, _expression(draw, model, 2), _PIECES)))
    value = attempt(evaluate, model.field, text)
    # Python's parser and `_element` recurse over a long sum.
    assert value is None or len(re.findall("[-+*/]", text)) > 200 or value == expected(model, text)


def command_lines(draw):
    """The command prints the value and nothing else, or a message and nothing else."""
    name = draw(st.sampled_from(BUNDLED))
    text = _expression(draw, models()[name], 2)
    words = (mutated(draw, text, _PIECES) if draw(st.booleans()) else text).split(" ")
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = cli.main(["calc", name, *draw(st.just(words))])
    assert err.getvalue().replace("\n", "").isprintable()
    if status != 0:
        assert (status, out.getvalue(), bool(err.getvalue())) == (2, "", True)
    elif len(words) < 100 and len(out.getvalue()) < 20:  # not the help
        assert int(out.getvalue(), 0) == expected(models()[name], " ".join(words))


PROPERTIES = (expressions, damaged_expressions, command_lines)
