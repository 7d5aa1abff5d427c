"""Prints the command reference, from each command's --help. Usage: make reference"""

from collections.abc import Iterator
from typing import Any

import typer

from pursuant.cli.app import build_app

_WIDTH = 116


def sections(command: Any, name: str, parent: Any = None) -> Iterator[str]:
    context = command.context_class(command, parent, name, terminal_width=_WIDTH, max_content_width=_WIDTH)
    yield f"## `{context.command_path}`\n\n```text\n{command.get_help(context)}\n```"
    for child in command.list_commands(context) if hasattr(command, "list_commands") else ():
        yield from sections(command.get_command(context, child), child, context)


if __name__ == "__main__":
    opening = "# Commands\n\n`make reference` writes this page from each command's `--help`."
    print(opening, *sections(typer.main.get_command(build_app()), "pursuant"), sep="\n\n")
