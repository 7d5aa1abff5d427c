"""`pursuant diff`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from pursuant.cli.audit_options import AuditOptions, audit_options
from pursuant.cli.console import CONSOLE, DONE, FAILED_ON, NOT_ALL_ASSESSED
from pursuant.cli.llm_options import llm_options
from pursuant.cli.options import with_options
from pursuant.cli.output import OutputPaths, check_outputs, send
from pursuant.cli.run_options import RunOptions, run_options
from pursuant.llm.settings import LlmSettings
from pursuant.reports.formats import choose_format

_VERSION = "A document, a folder that is one bundle, or a saved result."


def register(app: typer.Typer) -> None:
    app.command()(diff)


@with_options("llm", llm_options)
@with_options("running", run_options)
@with_options("how", audit_options)
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help=_VERSION)],
    new: Annotated[Path, typer.Argument(metavar="NEW", help=_VERSION)],
    how: AuditOptions,
    running: RunOptions,
    llm: LlmSettings | None,
    rulebook: Annotated[
        str | None, typer.Option("--rulebook", "-r", metavar="RULEBOOK", help="Needed unless both are saved results.")
    ] = None,
    format: Annotated[
        Literal["text", "json", "html"] | None,
        typer.Option("--format", help="The default is text, or follows the extension of OUT."),
    ] = None,
    outputs: OutputPaths = None,
    fail_on: Annotated[
        Literal["violated", "gap"] | None, typer.Option(help="Exit with status 1 if such a finding is new.")
    ] = None,
) -> None:
    """Compare two versions: gaps opened, gaps closed, and evidence that was reworded."""
    from rich.console import Console

    from pursuant.reports.diff import formats, terminal
    from pursuant.service.diff import plan_diff, run_diff

    paths = check_outputs(outputs, format)
    plan = plan_diff(
        old,
        new,
        rulebook,
        by_folder=how.grouping == "folder",
        parties=how.parties,
        side=how.side,
        pages=how.pages,
        settings=how.settings,
        llm=llm,
        ignore=running.own_files(paths),
    )
    names = {path: choose_format(path, format, plan.inputs, formats.FORMATS) for path in paths}
    outcome = run_diff(plan, CONSOLE, running.settings, running.workspace)
    if plan.audit and plan.audit.is_dry_run:  # With no verdicts, there is nothing to compare.
        raise typer.Exit(DONE if outcome.is_assessed else NOT_ALL_ASSESSED)
    for path, name in names.items():
        send(formats.render(outcome.diff, name), path)
    if not paths and format in (None, "text"):
        terminal.show(outcome.diff, Console(highlight=False))
    elif not paths and format:
        send(formats.render(outcome.diff, format), None)
    raise typer.Exit(FAILED_ON if outcome.fails_on(fail_on) else DONE if outcome.is_assessed else NOT_ALL_ASSESSED)
