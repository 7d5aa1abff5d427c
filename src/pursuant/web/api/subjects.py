"""Routes for one subject: its findings, decisions and exports."""

from fastapi import APIRouter, Response

from pursuant.findings import Report
from pursuant.reports import formats
from pursuant.reports.diff import formats as diff_formats
from pursuant.reports.diff.changes import Diff
from pursuant.reports.reading_order import ordered_evidence, standing
from pursuant.service import editing, export
from pursuant.service.diff import changes_since
from pursuant.service.pdf_pages import page_marks, page_picture
from pursuant.web.api.bodies import Decided, EditCheck, MarkedPage, NewName, SubjectFindings
from pursuant.web.api.downloads import download
from pursuant.web.api.reviews import subject_status
from pursuant.web.context import ContextDependency, TheSubject
from pursuant.workspace.decisions import NewDecision, PastDecision, history, revision_of
from pursuant.workspace.results import load_finding, load_result
from pursuant.workspace.uncited import unchecked_edits

router = APIRouter(prefix="/subjects/{subject_id}")


@router.get("/findings")
def get_findings(app_context: ContextDependency, subject: TheSubject) -> SubjectFindings:
    """Return the newest result, with the text that was judged and each finding's decision."""
    with app_context.workspace.transaction(writes=False):
        result = load_result(app_context.workspace, subject.judged())
        names = [finding.requirement for finding in result.findings]
        revisions = {name: revision_of(app_context.workspace, subject, name) for name in names}
        edits = unchecked_edits(app_context.workspace, subject.judged())
    return SubjectFindings(**dict(subject_status(subject)), result=result, revisions=revisions, unchecked_edits=edits)


@router.post("/decisions", status_code=201)
def add_a_decision(app_context: ContextDependency, subject: TheSubject, new: NewDecision) -> Decided:
    """Confirm or correct a finding, or accept its risk. The answer comes once the decision is on disk."""
    finding, revision = editing.record_decision(app_context.workspace, subject, new)
    return Decided(finding=finding, revision=revision)


@router.get("/decisions")
def list_decisions(app_context: ContextDependency, subject: TheSubject) -> list[PastDecision]:
    """List every decision that was ever made on the subject, oldest first."""
    return history(app_context.workspace, subject.id)


@router.post("/edit-checks", status_code=204)
def check_the_edits(app_context: ContextDependency, subject: TheSubject, new: EditCheck) -> None:
    """Record that a person has looked at the edits that no finding cites."""
    editing.record_edit_check(app_context.workspace, subject, new.result, new.reviewer)


@router.get("/pages/{number}", response_class=Response)
def draw_a_page(app_context: ContextDependency, subject: TheSubject, number: int, file: str) -> Response:
    """Draw a page of one of the subject's PDFs, as PNG."""
    return Response(page_picture(app_context.workspace, subject, file, number), media_type="image/png")


@router.get("/pages/{number}/marks")
def mark_a_page(
    app_context: ContextDependency, subject: TheSubject, number: int, file: str, requirement: str
) -> MarkedPage:
    """Find where each quote of a finding stands on a page."""
    finding = standing(load_finding(app_context.workspace, subject.judged(), requirement))
    marks = page_marks(app_context.workspace, subject, file, number, ordered_evidence(finding))
    return MarkedPage.model_validate(marks._asdict())


@router.get("/report", response_model=Report)
def export_subject(
    app_context: ContextDependency, subject: TheSubject, format: str = "json", file: str = "", only_gaps: bool = False
) -> Response:
    """Export one subject. `file` names the Word file for a marked-up copy, where the subject has several.

    `only_gaps` is for the other party: it leaves out accepted risks, and reviewers' names and notes.
    """
    chosen = formats.named(format)
    written = export.export_subject(app_context.workspace, subject, format, file=file, only_gaps=only_gaps)
    return download(written.content, written.name, chosen, written.warnings)


@router.get("/diff", response_model=Diff)
def export_diff(
    app_context: ContextDependency, subject: TheSubject, since: int | None = None, format: str = "json"
) -> Response:
    """Export what has changed since the version with the number `since`, or since the last one."""
    chosen = formats.named(format)
    _, diff = changes_since(app_context.workspace, subject, since)
    return download(diff_formats.render(diff, format), f"changes {subject.name}", chosen)


@router.patch("", status_code=204)
def rename_subject(app_context: ContextDependency, subject: TheSubject, new: NewName) -> None:
    editing.rename_subject(app_context.workspace, subject, new.name)


@router.delete("", status_code=204)
def remove_subject(app_context: ContextDependency, subject: TheSubject) -> None:
    """Take it out of the review. Its text and decisions stay in the workspace's file until it is erased."""
    editing.remove_subject(app_context.workspace, subject)
