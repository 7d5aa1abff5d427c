"""The jobs that a reviewer can start: judging, and learning from decisions."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pursuant.assessing.assessor import Assessor
from pursuant.assessing.settings import AssessSettings
from pursuant.auditing.auditor import Auditor
from pursuant.errors import PursuantError
from pursuant.findings import Result
from pursuant.language.printing import counted
from pursuant.models.llm.protocol import Client
from pursuant.models.llm.settings import LlmSettings
from pursuant.runs.running import run
from pursuant.web.jobs import Job
from pursuant.web.office import Office
from pursuant.web.rulebooks import choice_of
from pursuant.web.scenarios import split_corrections
from pursuant.workspace.recording import Recording
from pursuant.workspace.reviews import Review, change_rulebook, find_review
from pursuant.workspace.shelf import shelve, unshelve
from pursuant.workspace.subjects import StoredSubject, all_subjects


def start_judging(office: Office, review: Review, judge: str, only: Collection[int] | None = None) -> None:
    """Of the subjects with these ids, or of all, those that are not done already."""
    office.jobs.start(review.id, "Judging", partial(_judge, office, review.id, office.llm_of(judge), only))
    office.last_judges[review.id] = judge


def start_learning(office: Office, review: Review) -> None:
    if review.kind != "audit":
        raise PursuantError("Only decisions on documents can be learned from.")
    office.jobs.start(review.id, "Learning", partial(_learn, office, review))


def _judge(office: Office, review_id: int, llm: LlmSettings | None, only: Collection[int] | None, job: Job) -> None:
    workspace, review = office.workspace, find_review(office.workspace, review_id)
    rulebook = unshelve(workspace, review.rulebook.id)
    if review.rulebook.builtin:
        review = change_rulebook(workspace, review, shelve(workspace, rulebook))
    with _client(llm, job) as client:
        task: Auditor | Assessor
        if review.kind == "audit":
            task = Auditor.from_settings(rulebook, office.settings, client)
            recording = Recording(workspace, review, task.header, office.settings)
        else:
            settings = AssessSettings(model_dir=office.settings.model_dir)
            task = Assessor.from_settings(rulebook, settings, client)
            recording = Recording(workspace, review, task.header, settings)
        job.messages += task.header.warnings
        wanted = [each for each in all_subjects(workspace, review.id) if only is None or each.id in only]
        remaining = [each for each in wanted if not recording.is_done(each)]
        if same := len(wanted) - len(remaining):
            job.messages.append(f"Nothing has changed for {counted(same, 'subject')}.")
        job.advance(0, len(remaining))
        stored = [StoredSubject.of(workspace, each) for each in remaining]
        results = run(task, stored) if isinstance(task, Auditor) else _assessed(task, stored, client)
        for done, (subject, result) in enumerate(zip(remaining, results, strict=True), 1):
            recording.save(subject, result)
            job.advance(done, len(remaining))


def _assessed(assessor: Assessor, subjects: Sequence[StoredSubject], client: Client | None) -> Iterator[Result]:
    """Each with its own corrections, which may not fit a rulebook that has changed."""
    for subject in subjects:
        scenario, corrections = split_corrections(subject.load())
        try:
            own = Assessor.from_screener(assessor.screener, AssessSettings(corrections), client)
        except PursuantError as error:
            yield assessor.failed(subject.name, [str(error)])
        else:
            yield from run(own, [scenario])


@contextmanager
def _client(llm: LlmSettings | None, job: Job) -> Iterator[Client | None]:
    if llm is None:
        yield None
        return
    from pursuant.models.llm.session import open_client

    with open_client(llm) as session:
        job.messages.append(session.destination)
        try:
            yield session
        finally:
            job.messages += session.summary()


def _learn(office: Office, review: Review, job: Job) -> None:
    """Always from the rulebook as it came, so that no decision is counted twice, or seen before it is tested on."""
    from pursuant.evaluation.decisions import FOLDS, compare_learning, learn_heads
    from pursuant.learning.decisions import labelled_from_decisions
    from pursuant.learning.learned import Learned
    from pursuant.models.encoder import LazyEncoder
    from pursuant.models.heads import load_heads
    from pursuant.models.vector_cache import CachedEncoder

    workspace, base = office.workspace, review.rulebook.learned_from or review.rulebook.id
    rulebook, encoder = unshelve(workspace, base), CachedEncoder(LazyEncoder(office.settings.model_dir))
    labelled = labelled_from_decisions(workspace, rulebook)
    earlier = load_heads(rulebook, encoder).by_id
    job.advance(0, FOLDS + 1)
    comparison = compare_learning(
        rulebook, labelled.subjects, earlier, encoder, lambda done, total: job.advance(done, total + 1)
    )
    if not (heads := learn_heads(rulebook, labelled.subjects, earlier, encoder)):
        raise PursuantError("No decision has evidence to learn from yet.")
    with TemporaryDirectory(prefix="pursuant-") as folder:
        path = Path(folder, "learned.yaml")
        Learned(rulebook, heads, encoder.name).save_weights(path)
        learned = replace(rulebook, paths=[path, *rulebook.paths])
        title = choice_of(shelve(workspace, learned, learned_from=base, note=comparison.summary)).title
    job.messages += [*labelled.warnings, comparison.summary, f"To use it, choose Judge again with “{title}”."]
