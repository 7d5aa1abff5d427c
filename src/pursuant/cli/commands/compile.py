"""`pursuant compile`."""

from pathlib import Path
from typing import Annotated

import typer

from pursuant.cli.console import warn
from pursuant.cli.options import Force
from pursuant.language.printing import printable


def register(app: typer.Typer) -> None:
    app.command("compile")(compile_)


def compile_(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A file, celex:32016R0679 or cfr:45/164.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.yaml", help="The rulebook to write.")],
    articles: Annotated[str | None, typer.Option(metavar="LIST", help="Keep these articles, as in 28,32-34.")] = None,
    subject: Annotated[str | None, typer.Option(metavar="ROLE", help="Keep the rules that bind this role.")] = None,
    force: Force = False,
) -> None:
    """Turn a regulation into a rulebook that audit and assess can run."""
    from pursuant.documents.reading import load_source
    from pursuant.regulation.compiling import compile_act, read_act
    from pursuant.regulation.selecting import Selection
    from pursuant.regulation.summary import summarise
    from pursuant.rulebooks.saving import check_output, save

    check_output(output, force=force)
    compiled = compile_act(read_act([load_source(Path(source))]), output.stem, Selection(articles, subject))
    save(compiled.content, output)
    for line in summarise(compiled):
        print(printable(line))
    for warning in compiled.warnings:
        warn(warning)
