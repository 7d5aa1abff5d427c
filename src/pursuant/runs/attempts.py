"""Judges one subject, so that a crash or a lost worker fails that subject and not the run."""

from dataclasses import replace

from pursuant.documents.document import Subject
from pursuant.errors import PursuantError, is_debugging, unexpected
from pursuant.findings import Result
from pursuant.models.runtime import encoding_threads
from pursuant.runs.isolated_reading import Readers, read_apart
from pursuant.runs.task import Task
from pursuant.runs.workers import WorkerLost, Workers

Judges = Workers[Subject, Result]


def judge_subject(task: Task, threads: int, subject: Subject) -> Result:
    """Judge one subject, turning a crash into a failed result.

    A `PursuantError`, such as a missing model, would affect every subject, so it ends the run.
    """
    try:
        with encoding_threads(threads):
            return task(subject)
    except Exception as error:
        if isinstance(error, PursuantError) or is_debugging():
            raise
        return failed_result(task, subject.name, unexpected(error))


def run_in_process(task: Task, threads: int, readers: Readers, subject: Subject) -> Result:
    sources = tuple(read_apart(readers, source) for source in subject.sources)
    return judge_subject(task, threads, replace(subject, sources=sources))


def run_in_worker(judges: Judges, subject: Subject) -> Result | WorkerLost:
    try:
        return judges(subject)
    except WorkerLost as cause:
        return cause


def result_of(task: Task, name: str, outcome: Result | WorkerLost) -> Result:
    return failed_result(task, name, str(outcome)) if isinstance(outcome, WorkerLost) else outcome


def failed_result(task: Task, name: str, cause: str) -> Result:
    return task.failed(name, [f"{name}: {cause}."])
