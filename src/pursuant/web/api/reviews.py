"""Routes for a review as a whole."""

from fastapi import APIRouter, Response

from pursuant.errors import PursuantError
from pursuant.findings import Report
from pursuant.reports import formats
from pursuant.web.api.bodies import JobStatus, NewRun, ReviewStatus, SubjectStatus
from pursuant.web.api.downloads import download
from pursuant.web.judging import start_judging
from pursuant.web.learning import start_learning
from pursuant.web.office import Office, TheOffice, TheReview
from pursuant.web.rulebooks import chosen
from pursuant.workspace.results import report_of
from pursuant.workspace.reviews import Review, all_reviews, change_rulebook
from pursuant.workspace.subjects import Listed, all_subjects

router = APIRouter(prefix="/reviews")


@router.get("")
def list_reviews(office: TheOffice) -> list[ReviewStatus]:
    return [_status(office, review) for review in all_reviews(office.workspace)]


@router.get("/{review_id}")
def get_review(office: TheOffice, review: TheReview) -> ReviewStatus:
    """Its subjects, and the progress of its jobs."""
    return _status(office, review)


@router.get("/{review_id}/report", response_model=Report)
def export_review(office: TheOffice, review: TheReview, format: str = "json") -> Response:
    """The newest result of each subject, with decisions, in any format that `-o` can write."""
    if format == "commented":
        raise PursuantError("A commented copy is of one Word file. Ask for the report of its subject.")
    chosen_format = formats.named(format)
    report = report_of(office.workspace, all_subjects(office.workspace, review.id))
    return download(formats.render(report, format), review.name, chosen_format)


@router.post("/{review_id}/runs", status_code=202)
def judge_again(office: TheOffice, review: TheReview, new: NewRun) -> ReviewStatus:
    """Judge whatever has not been judged with this rulebook and judge. With no rulebook, the review keeps its own."""
    office.llm_of(new.judge)
    if new.rulebook:
        review = change_rulebook(office.workspace, review, chosen(office.workspace, new.rulebook))
    start_judging(office, review, new.judge)
    return _status(office, review)


@router.post("/{review_id}/learning", status_code=202)
def learn(office: TheOffice, review: TheReview) -> ReviewStatus:
    """Train on the decisions. The result joins the rulebooks, with a note on whether it is better."""
    start_learning(office, review)
    return _status(office, review)


@router.delete("/{review_id}/jobs")
def stop(office: TheOffice, review: TheReview) -> ReviewStatus:
    """Stop after the present step. What has been judged is kept."""
    office.jobs.stop(review.id)
    return _status(office, review)


def subject_status(subject: Listed) -> SubjectStatus:
    return SubjectStatus(id=subject.id, name=subject.name, version=subject.number, waiting=subject.is_waiting)


def _status(office: Office, review: Review) -> ReviewStatus:
    # Read first, so that a review that is not busy is never shown with what it was before its job ended.
    busy = office.jobs.is_busy(review.id)
    return ReviewStatus(
        id=review.id,
        title=review.name,
        kind=review.kind,
        rulebook=review.rulebook.choice,
        busy=busy,
        jobs=[JobStatus.model_validate(job, from_attributes=True) for job in office.jobs.of(review.id)],
        subjects=[subject_status(subject) for subject in all_subjects(office.workspace, review.id)],
    )
