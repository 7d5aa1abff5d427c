"""`pursuant rulebook`: one module a subcommand."""

from importlib import import_module
from pkgutil import iter_modules

import typer


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="List, read, check, convert and teach rulebooks.", no_args_is_help=True)
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").register(group)
    app.add_typer(group, name="rulebook")
