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
    from pursuant.llm.protocol import Client
    from pursuant.redlines.edits import Redline
    from pursuant.redlines.negotiation import Negotiation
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
    from pursuant.redlines.edits import load_redline
    from pursuant.redlines.negotiation import AwaitingAnswers
    from pursuant.service.redlines import negotiation_of
    from pursuant.service.running import start_run

    request.check(plan.inputs)
    request.reports.check(plan.inputs)
    if len(plan.subjects) != 1:
        raise PursuantError(f"A redline is of one subject, and there are {len(plan.subjects)}. Name one, or --bundle.")
    earlier = load_redline(request.edits) if request.edits and request.edits.exists() else None
    with start_run(plan, options.settings, workspace=options.workspace, listener=CONSOLE) as run:
        (result,) = run.results
        for line in result.errors:
            error(line)
        for warning in [*run.header.warnings, *result.warnings]:
            warn(warning)
        if plan.llm and plan.llm.dry_run:
            say("A dry run writes no redline. Drafting and checking the edits would take further calls.")
            return NOT_ALL_ASSESSED
        for destination in request.reports.destinations:
            destination.write(run.header.model_copy(update={"results": [result]}))
        if result.documents:
            subject, client = plan.subjects[0].load(), run.client
            negotiation = negotiation_of(
                plan.rulebook, subject, result, lambda: run.task, is_waiting=lambda: _is_waiting(client)
            )
            try:
                write_redline(negotiation, request, earlier, client)
            except AwaitingAnswers as waiting:
                say(str(waiting))
                return NOT_ALL_ASSESSED
    return request.reports.status(result)


def redline_export(
    path: Path, request: RedlineRequest, review: str | None, subject: str | None, original: Path | None
) -> int:
    """Write the redline of one subject of a workspace or a saved result, and return the exit status."""
    from pursuant.service.export import load_results
    from pursuant.service.saved_redlines import saved_negotiation, workspace_redline
    from pursuant.workspace.schema import is_workspace

    if request.reports.destinations:
        raise PursuantError("Export a redline on its own: the other formats are for your own side.")
    loaded = load_results(path, "json", review=review, subject=subject)
    request.check([path, *loaded.inputs, *filter(None, [original])])
    report = loaded.judged
    if len(report.results) != 1:
        raise PursuantError(f"A redline is of one subject, and there are {len(report.results)}. Add --subject NAME.")
    if is_workspace(path):
        content, warnings = workspace_redline(path, review, report.results[0].subject, CONSOLE)
        for warning in warnings:
            warn(warning)
        for output, _ in request.outputs:
            send(content, output)
    else:
        write_redline(saved_negotiation(report, original), request)
    return request.reports.status(report.results[0])


def write_redline(
    negotiation: "Negotiation",
    request: RedlineRequest,
    earlier: "Redline | None" = None,
    client: "Client | None" = None,
) -> None:
    from rich.console import Console

    from pursuant.redlines.edits import save_redline
    from pursuant.reports.redline_terminal import show_redline
    from pursuant.service.redlines import prepare_redline, redline_warnings, render_redline, word_file_for

    redline = prepare_redline(negotiation, earlier, request.choices, client, CONSOLE)
    forms = [form for _, form in request.outputs]
    file = "" if "table" in forms else word_file_for(negotiation, redline, request.file)
    contents = [render_redline(negotiation, redline, form, request.file, as_table=not file) for form in forms]
    show_redline(redline, Console(highlight=False))
    for warning in redline_warnings(negotiation, redline, file or None):
        warn(warning)
    if "redline" in forms and not file:
        say("There is no Word file to mark up, so the redline is a table of clause, present and proposed wording.")
    if request.edits:
        save_redline(redline, request.edits)
        say(f"Wrote {request.edits}. It is your working: do not send it.")
    for (path, _), content in zip(request.outputs, contents, strict=True):
        send(content, path)


def _is_waiting(client: "Client | None") -> bool:
    from pursuant.llm.session import Session

    return isinstance(client, Session) and client.pending
