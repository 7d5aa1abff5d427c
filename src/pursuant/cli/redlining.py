"""Writes a redline from the command line. `audit`, `export` and `redline` share this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pursuant.cli.console import CONSOLE, NOT_ALL_ASSESSED, error, say, warn
from pursuant.cli.output import Output, send
from pursuant.cli.run_options import RunOptions
from pursuant.errors import PursuantError
from pursuant.files import check_writable
from pursuant.reports.formats import is_redline

if TYPE_CHECKING:
    from pursuant.findings import Report
    from pursuant.service.redline_files import RedlineFiles
    from pursuant.service.redlines import EditChoices, Form
    from pursuant.service.running import RunPlan


@dataclass(frozen=True, slots=True)
class RedlineRequest:
    outputs: Sequence[tuple[Path, "Form"]]
    choices: "EditChoices | None" = None
    edits: Path | None = None
    """The edits file, which is read if it exists, and written again."""
    file: str = ""
    reports: Output = field(default_factory=lambda: Output([], None))
    """The reports to write besides."""

    @classmethod
    def from_output(cls, output: Output) -> "RedlineRequest | None":
        """Take the redlines from among a command's outputs, if it has any."""
        redlines = [each for each in output.destinations if each.path and is_redline(each.path, each.format)]
        reports = Output([each for each in output.destinations if each not in redlines], output.fail_on)
        return cls([(each.path, "redline") for each in redlines if each.path], reports=reports) if redlines else None

    @property
    def paths(self) -> list[Path]:
        return list(filter(None, [*(path for path, _ in self.outputs), self.edits, *self.reports.paths]))

    def check(self, inputs: Sequence[Path]) -> None:
        """Refuse, before the work starts, a file that cannot be written or that is an input."""
        if len({path.resolve() for path in self.paths}) < len(self.paths):
            raise PursuantError("Two of the outputs have the same name. Give each its own.")
        for path in self.paths:
            check_writable(path)
            if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
                raise PursuantError(f"{path} is one of the inputs. Name another file.")


def redline_run(plan: "RunPlan", request: RedlineRequest, options: RunOptions) -> int:
    """Audit one subject, write its redline, and return the exit status."""
    from pursuant.service.redline_files import RedlineOrder, audit_and_redline

    def show(report: "Report") -> None:
        for line in report.results[0].errors:
            error(line)
        for warning in [*report.warnings, *report.results[0].warnings]:
            warn(warning)
        for destination in () if plan.is_dry_run else request.reports.destinations:
            destination.write(report)

    request.check(plan.inputs)
    request.reports.check(plan.inputs)
    order = RedlineOrder([form for _, form in request.outputs], request.choices, request.edits, request.file)
    report, files = audit_and_redline(
        plan, order, show, options.settings, workspace=options.workspace, listener=CONSOLE
    )
    if not files:
        return NOT_ALL_ASSESSED
    _write(files, request)
    return request.reports.status(report.results[0])


def redline_export(
    path: Path, request: RedlineRequest, review: str | None, subject: str | None, original: Path | None
) -> int:
    """Write the redline of one subject of a workspace or a saved result, and return the exit status."""
    from pursuant.service.export import load_results
    from pursuant.service.redline_files import redline_of_saved

    if request.reports.destinations:
        raise PursuantError("Export a redline on its own: the other formats are for your own side.")
    loaded = load_results(path, "json", review=review, subject=subject)
    request.check([path, *loaded.inputs, *filter(None, [original])])
    _write(redline_of_saved(path, loaded.judged, review, original, CONSOLE), request)
    return request.reports.status(loaded.judged.results[0])


def _write(files: "RedlineFiles", request: RedlineRequest) -> None:
    from rich.console import Console

    from pursuant.reports.redline_terminal import show_redline

    if files.drafted:
        show_redline(files.drafted, Console(highlight=False))
    for warning in files.warnings:
        warn(warning)
    if request.edits:
        say(f"Wrote {request.edits}. It is your working: do not send it.")
    for path, form in request.outputs:
        send(files.contents[form], path)
