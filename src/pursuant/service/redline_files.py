"""Makes the files of a redline in one go: from an audit, a saved result or a workspace."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pursuant.auditing.settings import AuditSettings
from pursuant.documents.document import Source, Subject, SubjectOptions
from pursuant.documents.reading import load_source
from pursuant.errors import PursuantError
from pursuant.findings import Report
from pursuant.llm.protocol import Client
from pursuant.llm.session import Session
from pursuant.redlines.edits import Redline, load_redline, save_redline
from pursuant.redlines.negotiation import AwaitingAnswers, Negotiation
from pursuant.rulebooks.loading import builtin_names, load_rulebook
from pursuant.runs.settings import RunSettings
from pursuant.service.listener import SILENT, Listener
from pursuant.service.redlines import (
    EditChoices,
    Form,
    negotiation_of,
    prepare_redline,
    redline_warnings,
    render_redline,
    word_file_for,
)
from pursuant.service.running import RunPlan, build_task, start_run
from pursuant.service.stored_redlines import export_redline, redline_state, update_redline
from pursuant.workspace.reviews import named_review
from pursuant.workspace.schema import is_workspace
from pursuant.workspace.store import Workspace
from pursuant.workspace.subjects import all_subjects

_AS_TABLE = (
    "Only a .docx file can be marked up, and these edits are to none, so the redline is a table of clause, present and "
    "proposed wording. For tracked changes, save the document as .docx, and audit that."
)


@dataclass(frozen=True, slots=True)
class RedlineOrder:
    forms: Sequence[Form]
    choices: EditChoices | None = None
    edits: Path | None = None
    """The edits file, which is read if it exists, and written again."""
    file: str = ""
    """Which Word file of a bundle to mark up."""


@dataclass(frozen=True, slots=True)
class RedlineFiles:
    contents: Mapping[Form, bytes]
    warnings: Sequence[str]
    drafted: Redline | None = None
    """The edits, unless a workspace keeps them."""


def audit_and_redline(
    plan: RunPlan,
    order: RedlineOrder,
    on_judged: Callable[[Report], None],
    settings: RunSettings | None = None,
    *,
    workspace: Path | None = None,
    listener: Listener = SILENT,
) -> tuple[Report, RedlineFiles | None]:
    """Audit one subject and make its redline. `on_judged` gets the report first, in case the drafting fails.

    There are no files after a dry run, for a subject that could not be read, or while a batch awaits its answers.
    """
    if len(plan.subjects) != 1:
        raise PursuantError(f"A redline is of one subject, and there are {len(plan.subjects)}. Name one, or --bundle.")
    earlier = load_redline(order.edits) if order.edits and order.edits.exists() else None
    with start_run(plan, settings, workspace=workspace, listener=listener) as run:
        (result,) = run.results
        report, client = run.header.model_copy(update={"results": [result]}), run.client
        on_judged(report)
        if plan.is_dry_run:
            listener.say("A dry run writes no redline. Drafting and checking the edits would take further calls.")
        if plan.is_dry_run or not result.documents:
            return report, None
        negotiation = negotiation_of(
            plan.rulebook, plan.subjects[0].load(), result, lambda: run.task, is_waiting=lambda: _is_waiting(client)
        )
        try:
            return report, _drafted(negotiation, order, listener, earlier, client)
        except AwaitingAnswers as waiting:
            listener.say(str(waiting))
            return report, None


def redline_of_saved(
    path: Path, report: Report, review: str | None, original: Path | None, listener: Listener = SILENT
) -> RedlineFiles:
    """Make the redline of a report that was loaded from a saved result or a workspace. The local judge checks it."""
    if len(report.results) != 1:
        raise PursuantError(f"A redline is of one subject, and there are {len(report.results)}. Add --subject NAME.")
    if not is_workspace(path):
        return _drafted(_saved_negotiation(report, original), RedlineOrder(["redline"]), listener)
    with Workspace.from_path(path) as workspace:
        subjects = all_subjects(workspace, named_review(workspace, review).id)
        subject = next(each for each in subjects if each.name == report.results[0].subject)
        update_redline(workspace, subject, AuditSettings(), listener=listener)
        state = redline_state(workspace, subject)
        return RedlineFiles({"redline": export_redline(workspace, subject, "redline")}, state.warnings if state else [])


def _drafted(
    negotiation: Negotiation,
    order: RedlineOrder,
    listener: Listener,
    earlier: Redline | None = None,
    client: Client | None = None,
) -> RedlineFiles:
    redline = prepare_redline(negotiation, earlier, order.choices, client, listener)
    file = "" if "table" in order.forms else word_file_for(negotiation, redline, order.file)
    contents = {form: render_redline(negotiation, redline, form, order.file, as_table=not file) for form in order.forms}
    warnings = redline_warnings(negotiation, redline, file or None)
    if "redline" in order.forms and not file:
        warnings.append(_AS_TABLE)
    if order.edits:
        save_redline(redline, order.edits)
    return RedlineFiles(contents, warnings, redline)


def _is_waiting(client: Client | None) -> bool:
    return isinstance(client, Session) and client.pending


def _saved_negotiation(report: Report, original: Path | None) -> Negotiation:
    """Pair a saved result with its files. Only a built-in rulebook can be found again from a result alone."""
    name, result = report.rulebook.id, report.results[0]
    if name not in builtin_names():
        raise PursuantError(
            f"A redline needs the rulebook {name} itself, to check the edits. "
            "Write it with: pursuant redline FILE -r RULEBOOK -o OUT.redline.docx"
        )
    files = [each.file for each in result.documents]
    if original and len(files) > 1:
        raise PursuantError("--original is for a subject of one file. For a bundle, use pursuant redline --bundle.")
    sources = []
    for file in files:
        source = load_source(original or Path(file))
        if source.error:
            raise PursuantError(f"{source.name}: {source.error}. If it has moved, give it as --original.")
        sources.append(Source(file, source.data))
    options = SubjectOptions({role: names for role, names in result.parties.items() if names}, side=result.side or "")
    rulebook, subject = load_rulebook(name), Subject(result.subject, tuple(sources), options)
    return negotiation_of(rulebook, subject, result, lambda: build_task(rulebook, AuditSettings()), is_same_judge=False)
