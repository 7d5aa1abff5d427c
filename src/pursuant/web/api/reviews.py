"""Routes for a review as a whole."""

from fastapi import APIRouter, Response

from pursuant.findings import Report
from pursuant.reports import formats
from pursuant.service import editing, erasing, export
from pursuant.service.reviews import change_scoping, switch_rulebook
from pursuant.service.rulebooks import chosen
from pursuant.web.api.bodies import JobStatus, NewName, NewRun, NewScoping, ReviewStatus, SubjectStatus
from pursuant.web.api.downloads import download
from pursuant.web.background import start_judging, start_learning
from pursuant.web.context import AppContext, ContextDependency, TheReview
from pursuant.workspace.reviews import Review, Scoping, all_reviews
from pursuant.workspace.store import Conflict
from pursuant.workspace.subjects import SubjectRecord, all_subjects

router = APIRouter(prefix="/reviews")


@router.get("")
def list_reviews(app_context: ContextDependency) -> list[ReviewStatus]:
    return [_status(app_context, review) for review in all_reviews(app_context.workspace)]


@router.get("/{review_id}")
def get_review(app_context: ContextDependency, review: TheReview) -> ReviewStatus:
    """Return the review's subjects, and the progress of its jobs."""
    return _status(app_context, review)


@router.get("/{review_id}/report", response_model=Report)
def export_review(app_context: ContextDependency, review: TheReview, format: str = "json") -> Response:
    """Export the newest result of each subject, with decisions, in any format that `-o` can write."""
    chosen_format = formats.named(format)
    written = export.export_review(app_context.workspace, review, format)
    return download(written.content, written.name, chosen_format, written.warnings)


@router.post("/{review_id}/runs", status_code=202)
def judge_again(app_context: ContextDependency, review: TheReview, new: NewRun) -> ReviewStatus:
    """Judge whatever has not been judged with this rulebook and judge. With no rulebook, the review keeps its own."""
    app_context.llm_of(new.judge)
    if new.rulebook:
        review = switch_rulebook(app_context.workspace, review, chosen(app_context.workspace, new.rulebook))
    start_judging(app_context, review.id, new.judge)
    return _status(app_context, review)


@router.post("/{review_id}/learning", status_code=202)
def learn(app_context: ContextDependency, review: TheReview) -> ReviewStatus:
    """Train on the decisions. The result joins the rulebooks, with a note on whether it is better."""
    start_learning(app_context, review)
    return _status(app_context, review)


@router.delete("/{review_id}/jobs")
def stop(app_context: ContextDependency, review: TheReview) -> ReviewStatus:
    """Stop after the present step. What has been judged is kept."""
    app_context.jobs.stop(review.id)
    return _status(app_context, review)


@router.patch("/{review_id}", status_code=204)
def rename(app_context: ContextDependency, review: TheReview, new: NewName) -> None:
    editing.rename_review(app_context.workspace, review, new.name)


@router.put("/{review_id}/scoping", status_code=202)
def set_scope(app_context: ContextDependency, review: TheReview, new: NewScoping) -> ReviewStatus:
    """Say which requirements or categories do not apply, or are known to, and judge again."""
    app_context.llm_of(new.judge)
    change_scoping(app_context.workspace, review, Scoping(scoped_out=new.scoped_out, in_scope=new.in_scope))
    start_judging(app_context, review.id, new.judge)
    return _status(app_context, review)


@router.delete("/{review_id}", status_code=204)
def erase(app_context: ContextDependency, review: TheReview) -> None:
    """Erase the review with all its files, text and decisions. This cannot be undone."""
    _check_idle(app_context, review)
    erasing.erase_whole_review(app_context.workspace, review)


@router.delete("/{review_id}/subjects/{subject_id}", status_code=204)
def erase_a_subject(app_context: ContextDependency, review: TheReview, subject_id: int) -> None:
    """Erase a subject, removed or not, with its files, text and decisions. This cannot be undone."""
    _check_idle(app_context, review)
    erasing.erase_subject(app_context.workspace, review, subject_id)


def _check_idle(app_context: AppContext, review: Review) -> None:
    if app_context.jobs.is_busy(review.id):
        raise Conflict("Nothing was erased: this review is being judged. Stop that, or wait for it to end.")


def subject_status(subject: SubjectRecord) -> SubjectStatus:
    return SubjectStatus(id=subject.id, name=subject.name, version=subject.number, waiting=subject.is_waiting)


def _status(app_context: AppContext, review: Review) -> ReviewStatus:
    # Read first, so that a review that is not busy is never shown with what it was before its job ended.
    busy = app_context.jobs.is_busy(review.id)
    return ReviewStatus(
        id=review.id,
        title=review.name,
        kind=review.kind,
        started=review.time,
        rulebook=review.rulebook.choice,
        busy=busy,
        jobs=[JobStatus.model_validate(job, from_attributes=True) for job in app_context.jobs.of(review.id)],
        subjects=[subject_status(subject) for subject in all_subjects(app_context.workspace, review.id)],
    )
