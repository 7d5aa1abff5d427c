"""`pursuant rulebook export`."""

from pathlib import Path
from typing import Annotated

import typer

from pursuant.cli.console import say, warn
from pursuant.cli.options import Force, RulebookArgument
from pursuant.errors import PursuantError
from pursuant.files import check_writable, write_whole


def register(app: typer.Typer) -> None:
    app.command("export")(export)


def export(
    name: RulebookArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.xlsx", help="The workbook to write.")],
    force: Force = False,
) -> None:
    """Write a rulebook as an Excel workbook, to edit and import again."""
    from pursuant.rulebooks.excel_export import export_workbook
    from pursuant.rulebooks.loading import builtin_names, load_rulebook
    from pursuant.rulebooks.rulebook import weights_path

    if output.suffix.lower() != ".xlsx":
        raise PursuantError(f"{output}: a rulebook is exported as an Excel workbook. End its name in .xlsx.")
    check_writable(output)
    if output.exists() and not force:
        raise PursuantError(f"{output} exists. Name another file, or add --force to replace it.")
    rulebook = load_rulebook(name)
    write_whole(output, export_workbook(rulebook))
    if rulebook.content.extends:
        say(
            f"The workbook names what the rulebook extends ({', '.join(rulebook.content.extends)}), and holds the rest."
        )
    if name not in builtin_names() and (weights := weights_path(rulebook.paths[0])).exists():
        warn(f"The workbook holds no weights. After importing it, copy {weights} to OUT.weights.npz.")
    say(f"Wrote {output}. After editing it, run: pursuant rulebook import {output} -o OUT.yaml")
