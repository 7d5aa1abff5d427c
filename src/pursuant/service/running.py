"""Carries out an audit or an assessment, whichever front end planned it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pursuant.assessing.settings import AssessSettings
from pursuant.auditing.settings import AuditSettings
from pursuant.documents.subjects import SubjectFiles
from pursuant.errors import PursuantError
from pursuant.findings import Report, Result
from pursuant.llm.protocol import Client
from pursuant.llm.settings import LlmSettings
from pursuant.rulebooks.rulebook import Rulebook
from pursuant.runs.fingerprint import run_fingerprint
from pursuant.runs.journal import Journal
from pursuant.runs.running import run
from pursuant.runs.settings import RunSettings
from pursuant.runs.task import Loadable, Task
from pursuant.service.listener import SILENT, Listener
from pursuant.service.llm import open_llm


@dataclass(frozen=True)
class RunPlan:
    """What to judge, and how. No model has been loaded yet, so a front end can still refuse its output cheaply."""

    rulebook: Rulebook
    settings: AuditSettings | AssessSettings
    subjects: Sequence[Loadable]
    llm: LlmSettings | None = None

    @property
    def is_dry_run(self) -> bool:
        return bool(self.llm and self.llm.dry_run)

    @property
    def inputs(self) -> list[Path]:
        """The files that an output must not replace."""
        on_disk = [subject for subject in self.subjects if isinstance(subject, SubjectFiles)]
        return [*self.rulebook.paths, *(path for subject in on_disk for path in subject.paths)]


@dataclass(frozen=True)
class StartedRun:
    header: Report
    """The report, with no results."""
    results: Iterator[Result]
    """One a subject, in order, judged as they are drawn."""
    task: Task
    client: Client | None
    """The judge and its model, for further work within the same budget."""


def run_to_report(plan: RunPlan, listener: Listener = SILENT) -> Report:
    """Judge every subject, and return the whole report."""
    with start_run(plan, listener=listener) as started:
        return started.header.model_copy(update={"results": list(started.results)})


@contextmanager
def start_run(
    plan: RunPlan,
    settings: RunSettings | None = None,
    *,
    workspace: Path | None = None,
    journal: Path | None = None,
    listener: Listener = SILENT,
) -> Iterator[StartedRun]:
    """Set up the judge, and give results as they come. Leaving the block stops the work.

    The run is recorded in the `workspace`, or else in the JSON Lines `journal`, and skips what that holds already.
    """
    if not plan.subjects:
        raise PursuantError("Name at least one file or folder.")
    if plan.is_dry_run:  # It has no verdicts, and must not replace results that have.
        workspace = journal = None
    with open_llm(plan.llm, listener) as client, ExitStack() as stack:
        task = build_task(plan.rulebook, plan.settings, client)
        for options in {subject.options for subject in plan.subjects}:
            task.check(options)

        def judge(remaining: Sequence[Loadable]) -> Iterator[Result]:
            if workspace and (skipped := len(plan.subjects) - len(remaining)):
                listener.say(f"{workspace} has {skipped:,} of the results already.")
            return stack.enter_context(closing(run(task, remaining, settings))) if remaining else iter(())

        if workspace:
            from pursuant.runs.recorded import record_run
            from pursuant.workspace.store import Workspace

            opened = stack.enter_context(Workspace.from_path(workspace))
            fingerprint = run_fingerprint(plan.rulebook, task.header, plan.settings)
            results = record_run(opened, plan.rulebook, task.header, fingerprint, plan.subjects, judge)
        elif journal:
            fingerprint = run_fingerprint(plan.rulebook, task.header, plan.settings)
            results = Journal(journal, task.header, fingerprint, plan.subjects, listener.say).results(judge)
        else:
            results = judge(plan.subjects)
        yield StartedRun(task.header, results, task, client)


def build_task(rulebook: Rulebook, settings: AuditSettings | AssessSettings, client: Client | None = None) -> Task:
    """Load the judge that the settings ask for. Each is imported on use, since start-up time counts."""
    if isinstance(settings, AssessSettings):
        from pursuant.assessing.assessor import Assessor

        return Assessor.from_settings(rulebook, settings, client)
    from pursuant.auditing.auditor import Auditor

    return Auditor.from_settings(rulebook, settings, client)
