"""`pursuant erase`."""

from pathlib import Path
from typing import Annotated

import typer

from pursuant.cli.console import say


def register(app: typer.Typer) -> None:
    app.command()(erase)


def erase(
    workspace: Annotated[Path, typer.Argument(metavar="WORKSPACE", help="The workspace's file.")],
    review: Annotated[
        str | None, typer.Option(metavar="NAME", help="The review: its name, number or rulebook.")
    ] = None,
    subject: Annotated[str | None, typer.Option(metavar="NAME", help="Erase only this subject.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase a subject or a whole review from a workspace, with its files, text and decisions."""
    from pursuant.service.erasing import erase_named

    erased = erase_named(workspace, review, subject, lambda what: yes or typer.confirm(f"Erase {what} for good?"))
    say(f"Erased {erased}." if erased else "Nothing was erased.")
