"""`pursuant export`."""

from pathlib import Path
from typing import Annotated

import typer

from pursuant.cli.console import DONE, NOT_ALL_ASSESSED, warn, worst_status
from pursuant.cli.options import with_options
from pursuant.cli.output import Output, output_options
from pursuant.cli.redlining import RedlineRequest, redline_export
from pursuant.reports import formats


def register(app: typer.Typer) -> None:
    app.command()(export)


@with_options("output", output_options)
def export(
    result: Annotated[
        Path, typer.Argument(metavar="RESULT", help="A result that was saved as JSON or JSON Lines, or a workspace.")
    ],
    output: Output,
    review: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which review of a workspace: its name, number or rulebook.")
    ] = None,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="Export only this subject. Its folder may be left out.")
    ] = None,
    original: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The Word file to make the commented copy of.")
    ] = None,
    only_gaps: Annotated[
        bool, typer.Option("--only-gaps", help="For the other party: the open gaps, and none of our working.")
    ] = False,
) -> None:
    """Write a saved result, or a workspace's findings and decisions, in any format, without judging again."""
    from pursuant.service.export import load_results

    if request := RedlineRequest.from_output(output):
        raise typer.Exit(redline_export(result, request, review, subject, original))
    exports = []
    for each in output.destinations:
        each.check_place([result, *filter(None, [original])])
    copies = [each for each in output.destinations if formats.named(each.chosen).needs_original]
    for each in output.destinations:
        own = original if each in copies or not copies else None
        loaded = load_results(result, each.chosen, review=review, subject=subject, original=own, only_gaps=only_gaps)
        each.check_place(loaded.inputs)
        exports.append((each, loaded))
    for warning in dict.fromkeys(warning for _, loaded in exports for warning in loaded.warnings):
        warn(warning)
    for each, loaded in exports:
        each.write(loaded.report, loaded.original, warned=False, said=loaded.warnings)
    statuses = {*map(output.status, loaded.judged.results), NOT_ALL_ASSESSED if loaded.is_waiting else DONE}
    raise typer.Exit(worst_status(statuses))
