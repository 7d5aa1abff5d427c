"""Carries out a task for many subjects."""

from collections.abc import Iterator, Sequence

from pursuant.findings import Result
from pursuant.runs.task import Loadable, Task


def run(task: Task, subjects: Sequence[Loadable]) -> Iterator[Result]:
    """One result a subject, in order."""
    for subject in subjects:
        yield task(subject.load())
