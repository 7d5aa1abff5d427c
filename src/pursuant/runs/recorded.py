"""Runs that are recorded in a workspace, and that skip what it holds already."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pursuant.documents.subjects import SubjectFiles
from pursuant.findings import Report, Result
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.runs.fingerprint import is_complete, is_lasting, result_fingerprint
from pursuant.runs.task import JudgeAll, Loadable
from pursuant.workspace.locations import file_subject, location_of
from pursuant.workspace.recording import Recording, join_review
from pursuant.workspace.results import load_result
from pursuant.workspace.reviews import Review
from pursuant.workspace.store import Workspace
from pursuant.workspace.subjects import StoredSubject, SubjectRecord


def record_run(
    workspace: Workspace, rulebook: Rulebook, header: Report, run: str, subjects: Sequence[Loadable], judge: JudgeAll
) -> Iterator[Result]:
    """Add the subjects to the rulebook's review, and give one result for each, in order, with its decisions."""
    review = join_review(workspace, rulebook, header.kind)
    names = {subject.name for subject in subjects}
    records = [file_subject(workspace, review.id, subject.load(), _location(subject), names) for subject in subjects]
    for result_id in record_results(workspace, review, header, run, records, judge):
        yield load_result(workspace, result_id)


def record_results(
    workspace: Workspace, review: Review, header: Report, run: str, records: Sequence[SubjectRecord], judge: JudgeAll
) -> Iterator[int]:
    """Give the id of each subject's result, in order. `judge` is given only those with no result to reuse."""
    recording = Recording(workspace, review, header, run)
    stored = [StoredSubject.of(workspace, record) for record in records]
    fingerprints = [result_fingerprint(run, subject.load()) for subject in stored]
    earlier = map(recording.reusable_result, records, fingerprints)
    reused = [each if each is not None and is_lasting(load_result(workspace, each)) else None for each in earlier]
    remaining = [subject for subject, result_id in zip(stored, reused, strict=True) if result_id is None]
    fresh = judge(remaining)
    for record, fingerprint, result_id in zip(records, fingerprints, reused, strict=True):
        if result_id is None:
            result = next(fresh)
            result_id = recording.save(record, result, fingerprint, complete=is_complete(result))
        yield result_id
    next(fresh, None)  # Lets the judge close its workers.


def _location(subject: Loadable) -> Path | None:
    return location_of(subject.name, subject.paths[0]) if isinstance(subject, SubjectFiles) else None
