"""Carries out a task for many subjects."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import ceil

from pursuant.findings import Result
from pursuant.models.runtime import usable_cores
from pursuant.runs import isolated_reading
from pursuant.runs.attempts import Judges, judge_subject, result_of, run_in_process, run_in_worker
from pursuant.runs.ordering import on_threads
from pursuant.runs.settings import RunSettings
from pursuant.runs.task import Loadable, Task

# Each holds both models, about 500 MB. Further cores go to their threads, which cost no memory.
_MOST_WORKERS_UNASKED = 4
_SUBJECTS_AT_A_TIME_WITH_LLM = 8
# In bytes of text that take as long to judge.
_COST_OF_A_SUBJECT, _COST_OF_WORKERS = 3_000, 200_000


def run(task: Task, subjects: Sequence[Loadable], settings: RunSettings | None = None) -> Generator[Result, None, None]:
    """Yield one result a subject, in order. Closing it stops the work."""
    settings = settings or RunSettings()
    if settings.cluster:
        from pursuant.runs.cluster import on_cluster

        yield from on_cluster(task, subjects, settings)
    elif task.asks_llm:
        yield from _in_process(task, subjects, settings, settings.jobs or _SUBJECTS_AT_A_TIME_WITH_LLM)
    elif len(subjects) > 1 and ((settings.jobs or 1) > 1 or _is_worth_workers(subjects)):
        yield from _on_workers(task, subjects, settings)
    else:
        yield from _in_process(task, subjects, settings, 1)


def _in_process(task: Task, subjects: Sequence[Loadable], settings: RunSettings, at_a_time: int) -> Iterator[Result]:
    with closing(isolated_reading.Readers.from_function(isolated_reading.read, settings)) as readers:

        def judge(subject: Loadable) -> Result:
            return run_in_process(task, settings.jobs or usable_cores(), readers, subject.load())

        yield from on_threads(judge, subjects, at_a_time) if min(at_a_time, len(subjects)) > 1 else map(judge, subjects)


def _on_workers(task: Task, subjects: Sequence[Loadable], settings: RunSettings) -> Iterator[Result]:
    cores = settings.jobs or usable_cores()
    count = min(settings.jobs or min(cores, _MOST_WORKERS_UNASKED), len(subjects))
    # A thread to spare lets a worker take up the core that another has left.
    threads = ceil(cores / count) + (settings.jobs is None)
    with closing(Judges.from_function(partial(judge_subject, task, threads), settings)) as judges:

        def judge(subject: Loadable) -> Result:
            return result_of(task, subject.name, run_in_worker(judges, subject.load()))

        yield from on_threads(judge, subjects, count)


def _is_worth_workers(subjects: Sequence[Loadable]) -> bool:
    cost = 0
    for subject in subjects:
        sources = subject.load().sources
        cost += _COST_OF_A_SUBJECT + sum(len(source.data) for source in sources)
        if cost > _COST_OF_WORKERS or any(map(isolated_reading.is_risky, sources)):
            return True
    return False
