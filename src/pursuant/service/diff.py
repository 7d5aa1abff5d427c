"""Compares two versions: files, saved results, or those of a workspace's subject."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from pursuant.auditing.settings import AuditSettings
from pursuant.documents.subjects import Grouping
from pursuant.errors import PursuantError
from pursuant.findings import Report
from pursuant.llm.settings import LlmSettings
from pursuant.reports import saved
from pursuant.reports.diff.changes import Diff
from pursuant.reports.diff.comparing import compare
from pursuant.reports.formats import judged_files
from pursuant.runs.settings import RunSettings
from pursuant.service.audit import plan_audit
from pursuant.service.listener import SILENT, Listener
from pursuant.service.outcomes import is_assessed
from pursuant.service.running import RunPlan, start_run
from pursuant.workspace.results import UNCHECKED_EDITS, load_header, load_result
from pursuant.workspace.store import NotFound, Workspace
from pursuant.workspace.subjects import SubjectRecord, versions_of


@dataclass(frozen=True)
class DiffPlan:
    old: Path
    new: Path
    saved: dict[Path, Report]
    audit: RunPlan | None = None
    """Of the versions that are not saved results, the older first."""
    sizes: dict[Path, int] = field(default_factory=dict)
    """How many of its subjects each of those versions has."""

    @property
    def inputs(self) -> list[Path]:
        """The files that an output must not replace."""
        judged = [path for report in self.saved.values() for path in judged_files(report)]
        return [*self.saved, *judged, *(self.audit.inputs if self.audit else [])]


@dataclass(frozen=True)
class DiffOutcome:
    diff: Diff
    is_assessed: bool
    """Whether both versions were read and judged in full."""

    def fails_on(self, threshold: str | None) -> bool:
        """Check whether a `gap` or a `violated` finding is new. An accepted risk fails nothing."""
        for change in self.diff.changes:
            ruling = change.finding and change.finding.ruling
            is_new = change.kind == "opened" and threshold == "gap"
            is_worse = threshold is not None and change.before != change.after == "violated"
            if (is_new or is_worse) and not (ruling and ruling.action == "accept_risk"):
                return True
        return False


def plan_diff(
    old: Path,
    new: Path,
    rulebook: str | None = None,
    *,
    by_folder: bool = False,
    parties: Mapping[str, Sequence[str]] | None = None,
    side: str = "",
    pages: str | None = None,
    settings: AuditSettings | None = None,
    llm: LlmSettings | None = None,
    ignore: Sequence[Path] = (),
) -> DiffPlan:
    """Load the versions that are saved results, and plan an audit of the others. A folder is one bundle by default."""
    reports = {path: saved.load_report(path) for path in (old, new) if path.suffix.lower() in saved.EXTENSIONS}
    unjudged = [path for path in dict.fromkeys([old, new]) if path not in reports]
    if not unjudged:
        if parties or side or pages or by_folder or llm or settings not in (None, AuditSettings()):
            raise PursuantError("Both versions are saved results, so nothing is judged. Leave out the audit's options.")
        return DiffPlan(old, new, reports)
    if not rulebook:
        raise PursuantError(f"{unjudged[0]} has to be judged first. Name a rulebook with -r.")
    grouping: Grouping = "folder" if by_folder else "bundle"
    plans = {
        path: plan_audit(
            [path],
            rulebook,
            grouping=grouping,
            parties=parties,
            pages=pages,
            side=side,
            settings=settings,
            llm=llm,
            ignore=ignore,
        )
        for path in unjudged
    }
    audit = replace(plans[unjudged[0]], subjects=[each for plan in plans.values() for each in plan.subjects])
    return DiffPlan(old, new, reports, audit, {path: len(plan.subjects) for path, plan in plans.items()})


def run_diff(
    plan: DiffPlan, listener: Listener = SILENT, settings: RunSettings | None = None, workspace: Path | None = None
) -> DiffOutcome:
    """Judge the versions that need it, as any audit does, and compare the two."""
    reports = dict(plan.saved)
    if plan.audit:
        with start_run(plan.audit, settings, workspace=workspace, listener=listener) as started:
            judged = iter(list(started.results))
        for path, size in plan.sizes.items():
            own = list(islice(judged, size))
            if not any(result.documents for result in own):
                raise PursuantError(" ".join(error for result in own for error in result.errors))
            reports[path] = started.header.model_copy(update={"results": own})
    results = [result for report in reports.values() for result in report.results]
    return DiffOutcome(compare(reports[plan.old], reports[plan.new]), all(map(is_assessed, results)))


def earlier_results(workspace: Workspace, subject: SubjectRecord) -> dict[int, int]:
    """List the ids of a subject's earlier results, by the number of their version."""
    versions = [each for each in versions_of(workspace, subject.id) if each.is_read]
    return {each.number: each.result for each in versions if each.result and each.id != subject.judged_version}


def changes_since(workspace: Workspace, subject: SubjectRecord, number: int | None) -> tuple[int, Diff]:
    """Compare a subject with an earlier version, by default the last. Also return that version's number."""
    earlier = earlier_results(workspace, subject)
    number = max(earlier, default=0) if number is None else number
    if number not in earlier:
        raise NotFound(f"{subject.name} has no such earlier version to compare with.")
    return number, differences(workspace, earlier[number], subject.judged())


def differences(workspace: Workspace, old_result: int, new_result: int) -> Diff:
    return compare(_report(workspace, old_result), _report(workspace, new_result))


def _report(workspace: Workspace, result_id: int) -> Report:
    """Load a result without the reminder to look at its edits, which a comparison lists itself."""
    result = load_result(workspace, result_id)
    warnings = [each for each in result.warnings if not each.startswith(UNCHECKED_EDITS)]
    results = [result.model_copy(update={"warnings": warnings})]
    return load_header(workspace, result_id).model_copy(update={"results": results})
