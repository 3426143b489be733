"""The options of `gen` that print something for another tool, and exit."""

import json
from collections.abc import Callable
from typing import TypeVar

import click

from gfgen.cli.console import show
from gfgen.resources import data_dir

_Function = TypeVar("_Function", bound=Callable[..., object])


def setup_options(function: _Function) -> _Function:
    """Adds --cmake-dir, --schema and --completion to a command."""
    options = [
        _printing("--cmake-dir", _cmake_dir, "Print the folder for find_package(gfgen)."),
        _printing("--schema", _schema, "Print the JSON Schema of specs, for editors."),
        click.option(
            "--completion",
            type=click.Choice(["bash", "zsh", "fish"]),
            callback=_print_completion,
            is_eager=True,
            expose_value=False,
            help="Print the script that completes gen in this shell.",
        ),
    ]
    for option in reversed(options):
        function = option(function)
    return function


def _printing(flag: str, text: Callable[[], str], help_: str) -> Callable[[_Function], _Function]:
    def callback(context: click.Context, _option: click.Parameter, given: bool) -> None:
        if given:
            show(text())
            context.exit()

    return click.option(
        flag, is_flag=True, callback=callback, is_eager=True, expose_value=False, help=help_
    )


def _cmake_dir() -> str:
    return str(data_dir("cmake"))


def _schema() -> str:
    from gfgen.spec.schema import spec_schema

    return json.dumps(spec_schema(), indent=2)


def _print_completion(context: click.Context, _option: click.Parameter, shell: str | None) -> None:
    if shell is not None:
        from gfgen.cli.commands import all_commands
        from gfgen.cli.completion import completion_script

        show(completion_script(shell, context.command, all_commands()).rstrip())
        context.exit()
