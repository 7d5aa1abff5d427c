"""A subject's other pages: its versions and history, and what changed."""

from typing import Any

from fastapi import APIRouter, Response

from pursuant.documents.file_types import can_be_marked_up
from pursuant.reports.diff.formats import FORMATS
from pursuant.service.diff import changes_since, earlier_results
from pursuant.service.export import subject_export_warnings
from pursuant.web.context import AppContext, ContextDependency, TheSubject
from pursuant.web.pages.grid_view import TheFilters
from pursuant.web.pages.rendering import page
from pursuant.workspace.decisions import history
from pursuant.workspace.results import load_result, outdated_in, requirements_in_use
from pursuant.workspace.reviews import find_review
from pursuant.workspace.rulebooks import content_of
from pursuant.workspace.subjects import StoredSubject, SubjectRecord, all_subjects, find_subject, versions_of
from pursuant.workspace.uncited import last_check, unchecked_edits

router = APIRouter(prefix="/subjects/{subject_id}")


def frame(app_context: AppContext, subject: SubjectRecord) -> dict[str, Any]:
    """Gather what the top of each of a subject's pages shows."""
    workspace, review = app_context.workspace, find_review(app_context.workspace, subject.review)
    versions = versions_of(workspace, subject.id)
    judged_files = [file for each in versions if each.id == subject.judged_version for file in each.files]
    kin = all_subjects(workspace, review.id) if review.kind == "assess" and subject.result else []
    return {
        "app_context": app_context,
        "review": review,
        "subject": subject,
        # A job that ended since the subject was read counts as busy, so that the page asks again.
        "busy": app_context.jobs.is_busy(review.id) or find_subject(workspace, subject.id) != subject,
        "versions": versions,
        "word_files": [file for file in judged_files if can_be_marked_up(file)],
        "variants": [each for each in kin if each.result and each.id != subject.id],
        "earlier": earlier_results(workspace, subject),
        "requirements": {each.id: each for each in requirements_in_use(workspace, [subject]).requirements},
        "unchecked_edits": unchecked_edits(workspace, subject.result) if subject.result else [],
        "export_warnings": subject_export_warnings(workspace, subject) if subject.result else [],
        "outdated": outdated_in(workspace, subject.result) if subject.result else [],
    }


@router.get("/versions")
def versions_page(app_context: ContextDependency, subject: TheSubject) -> Response:
    workspace, top = app_context.workspace, frame(app_context, subject)
    result = load_result(workspace, subject.result, with_text=False) if subject.result else None
    options = StoredSubject.of(workspace, subject).options
    return page(
        "versions",
        **top,
        errors=result.errors if result else [],
        history=history(workspace, subject.id),
        options=options,
        pages=", ".join(map(_written, options.pages)),
        roles=list(content_of(workspace, top["review"].rulebook.id).parties),
        found=result.parties if result else {},
    )


def _written(pages: range) -> str:
    return f"{pages[0]}-{pages[-1]}" if len(pages) > 1 else str(pages[0])


@router.get("/changes")
def changes_page(
    app_context: ContextDependency, subject: TheSubject, filters: TheFilters, since: int | None = None
) -> Response:
    top = frame(app_context, subject) | {"filters": filters, "check": last_check(app_context.workspace, subject.id)}
    if subject.is_waiting or not top["earlier"]:
        return page("changes", **top, diff=None)
    since, diff = changes_since(app_context.workspace, subject, since)
    findings = load_result(app_context.workspace, subject.judged(), with_text=False).findings
    reopened = [finding for finding in findings if finding.decision and not finding.ruling]
    held = sum(bool(finding.ruling) for finding in findings)
    return page("changes", **top, diff=diff, since=since, reopened=reopened, held=held, diff_formats=FORMATS.values())
