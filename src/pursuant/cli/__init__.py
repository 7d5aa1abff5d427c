"""The `pursuant` command. Commands import their work when they run, so that `--help` is quick."""

import os
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from pursuant.cli import commands
from pursuant.cli.console import BAD_INPUT, INTERRUPTED, error
from pursuant.errors import PursuantError


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Check documents and plans against rules, with the clause behind each verdict.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for module in iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        build_app()(prog_name="pursuant")
    except PursuantError as problem:
        error(str(problem))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        error("Interrupted.")
        os._exit(INTERRUPTED)
