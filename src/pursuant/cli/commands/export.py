"""`pursuant export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pursuant.cli.console import DONE, FAILED_ON, NOT_ALL_ASSESSED
from pursuant.cli.options import with_options
from pursuant.cli.output import Output, output_options, send
from pursuant.errors import PursuantError
from pursuant.reports import formats

if TYPE_CHECKING:
    from pursuant.findings import Report

_MOST_NAMED = 8


def register(app: typer.Typer) -> None:
    app.command()(export)


@with_options("output", output_options)
def export(
    result: Annotated[Path, typer.Argument(metavar="RESULT", help="A result that was saved as JSON or JSON Lines.")],
    output: Output,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="Export only this subject. Its folder may be left out.")
    ] = None,
    original: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The Word file to make the commented copy of.")
    ] = None,
) -> None:
    """Write a saved result in another format, without judging again."""
    from pursuant.documents.reading import load_source
    from pursuant.reports.saved import load_report

    inputs = [result, *filter(None, [original])]
    output.check_place(inputs)
    if original and output.chosen != "commented":
        raise PursuantError("--original is for a commented copy. End the output's name in .commented.docx.")
    report = load_report(result, with_text=formats.named(output.chosen).needs_text)
    output.check_place(formats.judged_files(report))
    if subject is not None:
        report = _only(report, subject)
    if original:
        source = load_source(original)
        if source.error:
            raise PursuantError(f"{source.name}: {source.error}.")
        send(formats.commented_copy(report, source.name, source.data), output.path)
    else:
        output.write(report, warned=False)
    statuses = set(map(output.status, report.results))
    raise typer.Exit(next((status for status in (FAILED_ON, NOT_ALL_ASSESSED) if status in statuses), DONE))


def _only(report: "Report", name: str) -> "Report":
    found = [each for each in report.results if Path(each.subject) == Path(name)]
    found = found or [each for each in report.results if name in (Path(each.subject).name, Path(each.subject).stem)]
    if len(found) != 1:
        names = [each.subject for each in found or report.results]
        listed = ", ".join(names[:_MOST_NAMED]) + (" and more" if names[_MOST_NAMED:] else "")
        raise PursuantError(f'--subject "{name}" fits {len(found) or "no"} subjects. Choose from {listed}.')
    return report.model_copy(update={"results": found})
