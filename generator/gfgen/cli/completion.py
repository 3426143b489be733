"""Shell completion, written out from the commands' own options so that Tab starts no Python."""

from collections.abc import Mapping
from dataclasses import dataclass

import click

from gfgen.render.environment import environment
from gfgen.render.expressions import Expressions
from gfgen.spec.bundled import bundled_specs

_COMPLETIONS = {"SPEC": "spec", "SPEC...": "spec", "A": "spec", "B": "spec", "DIR": "folder"}


@dataclass(frozen=True)
class _Option:
    flags: list[str]
    summary: str
    value: str | None  # spec, folder, choice or text; None for a flag
    choices: list[str]


@dataclass(frozen=True)
class _Command:
    summary: str
    options: list[_Option]
    takes_specs: bool


def completion_script(shell: str, main: click.Command, others: Mapping[str, click.Command]) -> str:
    """A script for bash, zsh or fish."""
    template = environment(Expressions(), {}).get_template(f"completion/{shell}.j2")
    commands = {name: _described(command) for name, command in others.items()}
    return template.render(main=_described(main), commands=commands, fields=list(bundled_specs()))


def _described(command: click.Command) -> _Command:
    parameters = command.get_params(click.Context(command))
    return _Command(
        _summary(command.help),
        [_option(parameter) for parameter in parameters if isinstance(parameter, click.Option)],
        any(p.metavar in _COMPLETIONS for p in parameters if isinstance(p, click.Argument)),
    )


def _option(option: click.Option) -> _Option:
    choices = list(option.type.choices) if isinstance(option.type, click.Choice) else []
    value = "choice" if choices else _COMPLETIONS.get(option.metavar or "", "text")
    return _Option(option.opts, _summary(option.help), None if option.is_flag else value, choices)


def _summary(text: str | None) -> str:
    """The first clause, in characters that need no quoting in any of the shells."""
    clause = " ".join((text or "").split())
    for mark in ".,;:":
        clause = clause.partition(f"{mark} ")[0]
    return "".join(c for c in clause if c.isalnum() or c in " -")
