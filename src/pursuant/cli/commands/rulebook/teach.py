"""`pursuant rulebook teach`."""

from pathlib import Path
from typing import Annotated

import typer

from pursuant.cli.console import CONSOLE, NOT_ALL_ASSESSED
from pursuant.cli.llm_options import llm_options
from pursuant.cli.options import Force, ModelDir, RulebookArgument, with_options
from pursuant.llm.settings import LlmSettings


def register(app: typer.Typer) -> None:
    app.command()(teach)


@with_options("llm", llm_options)
def teach(
    name: RulebookArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.yaml", help="The rulebook to write.")],
    llm: LlmSettings | None,
    model_dir: ModelDir = None,
    force: Force = False,
) -> None:
    """Have a language model write the examples that requirements lack, and train heads on them."""
    from pursuant.service.teaching import teach_rulebook

    if not teach_rulebook(name, output, llm, model_dir=model_dir, force=force, listener=CONSOLE):
        raise typer.Exit(NOT_ALL_ASSESSED)
