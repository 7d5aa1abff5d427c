"""`pursuant export`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pursuant.cli.console import DONE, FAILED_ON, NOT_ALL_ASSESSED, warn
from pursuant.cli.options import with_options
from pursuant.cli.output import Output, output_options, send
from pursuant.errors import PursuantError
from pursuant.reports import formats

if TYPE_CHECKING:
    from pursuant.findings import Report

_MOST_NAMED = 8


def register(app: typer.Typer) -> None:
    app.command()(export)


@dataclass(frozen=True, slots=True)
class _Loaded:
    report: "Report"
    originals: Mapping[str, bytes] = field(default_factory=dict)
    """The judged files that a workspace keeps, if a commented copy needs them."""
    is_waiting: bool = False
    """Some subject's newest version has not been judged."""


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
        bool, typer.Option("--only-gaps", help="For the other party: open gaps, without reviewers' names or notes.")
    ] = False,
) -> None:
    """Write a saved result, or a workspace's findings and decisions, in any format, without judging again."""
    from pursuant.reports.open_gaps import only_open_gaps
    from pursuant.workspace.schema import is_workspace

    output.check_place([result, *filter(None, [original])])
    if original and output.chosen != "commented":
        raise PursuantError("--original is for a commented copy. End the output's name in .commented.docx.")
    if is_workspace(result):
        loaded = _from_workspace(result, review, subject, output)
    elif review is not None:
        raise PursuantError(f"--review is for a workspace, and {result} is none.")
    else:
        loaded = _from_saved(result, subject, output)
    _write(replace(loaded, report=only_open_gaps(loaded.report)) if only_gaps else loaded, original, output)
    statuses = {*map(output.status, loaded.report.results), NOT_ALL_ASSESSED if loaded.is_waiting else DONE}
    raise typer.Exit(next((status for status in (FAILED_ON, NOT_ALL_ASSESSED) if status in statuses), DONE))


def _from_saved(path: Path, subject: str | None, output: Output) -> _Loaded:
    from pursuant.reports.saved import load_report

    report = load_report(path, with_text=formats.named(output.chosen).needs_text)
    output.check_place(formats.judged_files(report))
    if subject is not None:
        only = report.results[_position(subject, [each.subject for each in report.results])]
        report = report.model_copy(update={"results": [only]})
    return _Loaded(report)


def _from_workspace(path: Path, review: str | None, subject: str | None, output: Output) -> _Loaded:
    from pursuant.workspace.results import report_of
    from pursuant.workspace.reviews import named_review
    from pursuant.workspace.store import Workspace
    from pursuant.workspace.subjects import all_subjects, judged_files, versions_of

    with Workspace.from_path(path) as workspace:
        subjects = all_subjects(workspace, named_review(workspace, review).id)
        output.check_place([Path(file) for each in subjects for file in versions_of(workspace, each.id)[-1].files])
        if subject is not None:
            subjects = [subjects[_position(subject, [each.name for each in subjects])]]
        report = report_of(workspace, subjects)
        is_commented = output.chosen == "commented" and len(subjects) == 1
        originals = judged_files(workspace, subjects[0]) if is_commented else {}
    for warning in report.warnings if output.path or output.chosen != "text" else ():
        warn(warning)
    return _Loaded(report, originals, any(each.is_waiting for each in subjects))


def _write(loaded: _Loaded, original: Path | None, output: Output) -> None:
    from pursuant.documents.reading import load_source

    if original:
        source = load_source(original)
        if source.error:
            raise PursuantError(f"{source.name}: {source.error}.")
        send(formats.commented_copy(loaded.report, source.name, source.data), output.path)
    elif loaded.originals:
        file = formats.only_word_file(list(loaded.originals))
        send(formats.commented_copy(loaded.report, file, loaded.originals[file]), output.path)
    else:
        output.write(loaded.report, warned=False)


def _position(name: str, names: Sequence[str]) -> int:
    found = [each for each in names if Path(each) == Path(name)]
    found = found or [each for each in names if name in (Path(each).name, Path(each).stem)]
    if len(found) != 1:
        offered = found or names
        listed = ", ".join(offered[:_MOST_NAMED]) + (" and more" if offered[_MOST_NAMED:] else "")
        raise PursuantError(f'--subject "{name}" fits {len(found) or "no"} subjects. Choose from {listed}.')
    return names.index(found[0])
