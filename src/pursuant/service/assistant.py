"""Lets a chat assistant judge a workspace's subjects, with the questions and the checks that any model gets."""

from dataclasses import dataclass
from typing import Any

from pursuant.auditing.llm.cards import make_cards
from pursuant.auditing.settings import AuditSettings
from pursuant.errors import PursuantError
from pursuant.findings import Finding, Report, Result, Verdict
from pursuant.llm.assistant import WHOLE, AssistantClient, AssistantTask, Submission
from pursuant.llm.task_pages import task_pages
from pursuant.runs.fingerprint import is_complete, result_fingerprint, run_fingerprint
from pursuant.runs.running import run
from pursuant.service.model_runs import settings_for
from pursuant.service.reviews import present_rulebook
from pursuant.service.running import build_task
from pursuant.verdicts.finding import lowered_from, with_step
from pursuant.workspace.assistant_work import load_answers, note_fetched, save_answers, was_fetched
from pursuant.workspace.recording import Recording
from pursuant.workspace.results import load_header, origin_of, stored_findings
from pursuant.workspace.reviews import Review, find_review
from pursuant.workspace.store import NotFound, Workspace
from pursuant.workspace.subjects import StoredSubject, SubjectRecord, all_subjects, find_subject

ASSISTANT = AssistantClient.name


@dataclass(frozen=True, slots=True)
class TaskPage:
    task: str
    """The id to answer under. It starts with the subject's."""
    text: str
    number: int
    pages: int
    open_labels: list[str]
    skipped: int
    """How many earlier pages were passed over, because they have been handed out before."""


@dataclass(frozen=True, slots=True)
class Receipt:
    subject: SubjectRecord
    accepted: list[str]
    rejected: list[str]
    open_labels: list[str]
    is_done: bool
    """Whether the subject has no task left."""
    recorded_otherwise: dict[str, Finding]
    """By label, the recorded findings whose verdict or confidence is not the one that was accepted."""


@dataclass(frozen=True, slots=True)
class _JudgingAttempt:
    review: Review
    client: AssistantClient
    header: Report
    fingerprint: str
    result: Result
    labels: dict[str, str]
    """By requirement id."""

    @property
    def open_tasks(self) -> list[AssistantTask]:
        return [task for task in self.client.tasks.values() if task.open_labels]

    @property
    def recorded_otherwise(self) -> dict[str, Finding]:
        answers = {label: each.body for label, each in self.client.accepted.items()}
        return {
            label: each
            for each in self.result.findings
            if (label := self.labels.get(each.requirement, "")) in answers
            and (each.verdict != answers[label]["verdict"] or lowered_from(each))
        }


class AssistantWork:
    """Each step judges the subject again from the stored answers, so nothing depends on this process staying up."""

    def __init__(self, workspace: Workspace, settings: AuditSettings) -> None:
        self._workspace = workspace
        self._settings = settings
        self._last: tuple[object, _JudgingAttempt] | None = None

    def next_page(self, subject: SubjectRecord, number: int | None = None) -> TaskPage | None:
        """Hand out a page of the subject's first open task: by default the first that is new, or else the last."""
        judged = self._current(subject)
        if subject.is_waiting or not judged.open_tasks:
            self._record(subject, judged)
        if not judged.open_tasks:
            return None
        task = judged.open_tasks[0]
        pages, skipped = task_pages(task.request), 0
        if number is None:
            number = min(self._unfetched(subject, pages), default=len(pages))
            skipped = number - 1
        if not 1 <= number <= len(pages):
            raise NotFound(f"This task has pages 1 to {len(pages)}, and no page {number}.")
        note_fetched(self._workspace, subject.id, pages[number - 1])
        return TaskPage(f"{subject.id}-{task.id}", pages[number - 1], number, len(pages), task.open_labels, skipped)

    def submit(self, task_id: str, judge: str, answer: dict[str, Any]) -> Receipt:
        """Keep the parts of an answer that pass the checks, and record the subject's result as it then stands."""
        number, _, key = task_id.strip().partition("-")
        if not number.isdecimal() or len(number) > 12:
            raise NotFound(f'"{task_id[:40]}" is no task id. get_task gives one, such as "3-0a1b2c3d4e".')
        subject = find_subject(self._workspace, int(number))
        judged = self._judge(subject, Submission(key, judge, answer))
        if not (task := judged.client.tasks.get(key)):
            raise NotFound(
                f'Subject {subject.id} has no task "{task_id[:40]}". Its text or its rulebook may have changed. '
                f"Call get_task(subject={subject.id}) for the present one. Accepted answers are kept."
            )
        # A verdict of silence means nothing unless the text was read.
        if unread := self._unfetched(subject, task_pages(task.request)):
            raise PursuantError(
                f"Nothing was accepted, for page {unread[0]} of this task has not been fetched. "
                f"Call get_task(subject={subject.id}) until the last page, and then answer."
            )
        if judged.client.accepted:
            with self._workspace.transaction():
                save_answers(self._workspace, subject.id, key, judged.client.accepted)
                self._record(subject, judged)
            self._last = self._state(subject), judged
        accepted, rejected = list(judged.client.accepted), judged.client.rejected
        return Receipt(subject, accepted, rejected, task.open_labels, not judged.open_tasks, judged.recorded_otherwise)

    def begin(self, subject: SubjectRecord) -> None:
        """Give a new subject a result in which nothing is assessed, so that every export shows it."""
        if subject.is_waiting:
            self._record(subject, self._current(subject))

    def unfinished(self, review_id: int) -> list[SubjectRecord]:
        """List the subjects that nobody has judged, or on which an assistant has left requirements open."""
        return [each for each in all_subjects(self._workspace, review_id) if self.is_unfinished(each)]

    def takes_over(self, subject: SubjectRecord) -> bool:
        """Tell whether an assistant judged the subject last, and has yet to finish its newest version."""
        is_ours = subject.result is not None and load_header(self._workspace, subject.result).judge == ASSISTANT
        return is_ours and self.is_unfinished(subject)

    def is_unfinished(self, subject: SubjectRecord) -> bool:
        if subject.is_waiting:
            return True
        if load_header(self._workspace, subject.judged()).judge != ASSISTANT:
            return False
        findings = stored_findings(self._workspace, subject.judged())
        return any(AssistantClient.is_waiting(each.why) for each in findings if each.verdict is Verdict.NOT_ASSESSED)

    def _unfetched(self, subject: SubjectRecord, pages: list[str]) -> list[int]:
        return [number for number, page in enumerate(pages, 1) if not was_fetched(self._workspace, subject.id, page)]

    def _state(self, subject: SubjectRecord) -> object:
        review = find_review(self._workspace, subject.review)
        return subject.version, review, load_answers(self._workspace, subject.id)

    def _current(self, subject: SubjectRecord) -> _JudgingAttempt:
        """Reuse the last pass while nothing has changed, so that turning a page does not read the files again."""
        if not self._last or self._last[0] != self._state(subject):
            judged = self._judge(subject, None)
            self._last = self._state(subject), judged
        return self._last[1]

    def _judge(self, subject: SubjectRecord, submission: Submission | None) -> _JudgingAttempt:
        review, rulebook = present_rulebook(self._workspace, subject.review)
        settings = settings_for(review, self._settings)
        client = AssistantClient(load_answers(self._workspace, subject.id), submission)
        task = build_task(rulebook, settings, client)
        stored = StoredSubject.of(self._workspace, subject)
        task.check(stored.options)
        (result,) = run(task, [stored])
        names = ", ".join(sorted({name for own in client.judges.values() for name in own}))
        header = task.header.model_copy(update={"judge": ASSISTANT, "model": names or None})
        result = result.model_copy(update={"findings": [_signed(each, client) for each in result.findings]})
        labels = {name: card.label for name, card in make_cards(rulebook.content).items()}
        return _JudgingAttempt(review, client, header, run_fingerprint(rulebook, header, settings), result, labels)

    def _record(self, subject: SubjectRecord, judged: _JudgingAttempt) -> None:
        workspace = self._workspace
        fingerprint = result_fingerprint(judged.fingerprint, StoredSubject.of(workspace, subject).load())
        is_alike = not subject.is_waiting and origin_of(workspace, subject.judged())["fingerprint"] == fingerprint
        if is_alike and stored_findings(workspace, subject.judged()) == judged.result.findings:
            return
        recording = Recording(workspace, judged.review, judged.header, judged.fingerprint)
        recording.save(subject, judged.result, fingerprint, complete=is_complete(judged.result))


def _signed(finding: Finding, client: AssistantClient) -> Finding:
    names = client.judges.get(finding.requirement) or client.judges.get(WHOLE)
    if not names or finding.verdict is Verdict.NOT_ASSESSED:
        return finding
    return with_step(finding, f"Judged by the assistant {', '.join(sorted(names))}.")
