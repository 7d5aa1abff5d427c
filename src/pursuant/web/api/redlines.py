"""Routes for a subject's redline, and for the other party's reply to it."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field, StringConstraints

from pursuant.errors import PursuantError
from pursuant.redlines.reply import TheirReply
from pursuant.reports import formats
from pursuant.service import stored_redlines
from pursuant.service.redlines import EditChoices, Form
from pursuant.service.stored_redlines import RedlineState
from pursuant.web.api.bodies import Body, Title
from pursuant.web.api.downloads import download
from pursuant.web.context import AFTER_CONSENT, LOCAL, AppContext, ContextDependency, TheSubject
from pursuant.web.jobs import Job
from pursuant.web.offers import offer_run
from pursuant.workspace.store import NotFound
from pursuant.workspace.subjects import SubjectRecord

router = APIRouter(prefix="/subjects/{subject_id}")
Wording = Annotated[str, StringConstraints(max_length=20_000)]


class NewRedline(Body):
    judge: Title = LOCAL
    """It drafts the edits and checks them."""
    author: Title = ""
    """The name on the tracked changes. The default is our party's."""


class ChangedEdit(Body):
    requirement: str
    revision: int
    """That of the redline which was read. If there is a later one, nothing is saved."""
    fallback: Annotated[int, Field(ge=0)] | None = None
    """Another tier to offer, from 0 for the position itself. The edit is drafted again, and `wording` is ignored."""
    wording: list[Wording] | None = None
    """The new text of each of the edit's changes."""
    comment: Wording | None = None
    dropped: bool | None = None
    judge: Title = LOCAL


@router.post("/redline", status_code=202)
def draft_a_redline(app_context: ContextDependency, subject: TheSubject, new: NewRedline) -> dict[str, int]:
    """Start drafting an edit for each open gap that has none, and checking them all. Poll the review for the job."""
    return _started(app_context, subject, new.judge, EditChoices(author=new.author))


@router.get("/redline")
def get_redline(app_context: ContextDependency, subject: TheSubject) -> RedlineState:
    """Return the edits, whether each closes its gap, and the warnings. This is our working: do not send it."""
    if state := stored_redlines.redline_state(app_context.workspace, subject):
        return state
    raise NotFound(f"{subject.name} has no redline yet. Draft it first.")


@router.patch("/redline", status_code=202)
def change_an_edit(app_context: ContextDependency, subject: TheSubject, new: ChangedEdit) -> dict[str, int]:
    """Reword an edit, choose a fallback for it or drop it. The change is saved at once, and then checked."""
    app_context.llm_of(new.judge)
    state, name = get_redline(app_context, subject), new.requirement
    is_redrafted = new.fallback not in {None, state.redline.edit_for(name).fallback}
    if is_redrafted and (new.fallback or 0) >= len(state.offers.get(name, [])):
        raise PursuantError(f'"{name}" has no fallback {new.fallback}.')
    choices = EditChoices(
        wording={} if new.wording is None or is_redrafted else {name: new.wording},
        comments={} if new.comment is None else {name: new.comment},
        dropped={} if new.dropped is None else {name: new.dropped},
    )
    stored_redlines.save_choices(app_context.workspace, subject, choices, new.revision)
    return _started(app_context, subject, new.judge, EditChoices({name: new.fallback or 0} if is_redrafted else {}))


@router.get("/redline/file")
def export_redline(
    app_context: ContextDependency, subject: TheSubject, form: Form = "redline", file: str = ""
) -> Response:
    """Download a file for the other party. `file` names the Word file to mark up, where the subject has several."""
    content = stored_redlines.export_redline(app_context.workspace, subject, form, file)
    # The subject's name is our own, so the download is named after their file or its kind.
    name = {"redline": file.rpartition("/")[2] or "agreement", "table": "proposed changes"}.get(form, "cover note")
    format = formats.named("text" if form == "note-text" else "docx")
    return download(content, name, replace(format, extension=formats.REDLINE) if form == "redline" else format)


@router.get("/reply")
def get_reply(app_context: ContextDependency, subject: TheSubject) -> TheirReply:
    """Show what the newest version does with each edit of the last exported redline, and what else it changes."""
    return stored_redlines.stored_reply(app_context.workspace, subject)


def _started(app_context: AppContext, subject: SubjectRecord, judge: str, choices: EditChoices) -> dict[str, int]:
    llm = app_context.llm_of(judge)
    subject.judged()

    def work(job: Job) -> None:
        stored_redlines.update_redline(app_context.workspace, subject, app_context.settings, llm, choices, job.listener)

    if llm and judge.startswith(AFTER_CONSENT):
        arguments = app_context.workspace, subject, app_context.settings, llm, choices
        title = "Draft and check the redline with the model?"
        offer_run(app_context, subject.review, title, lambda _: stored_redlines.estimate_redline(*arguments), work)
    else:
        app_context.jobs.start(subject.review, "Drafting and checking the redline", work)
    return {"review": subject.review, "subject": subject.id}
