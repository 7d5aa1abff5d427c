"""Puts a subject's findings in the order that a reviewer reads them: gaps first, the worst on top."""

from dataclasses import dataclass
from enum import Enum

from pursuant.findings import Evidence, Finding, RequirementSummary, Result, RulebookSummary, Verdict

_SEVERITIES = ["high", "medium", "low"]
_VERDICTS = [
    Verdict.VIOLATED,
    Verdict.PARTIAL,
    Verdict.INSUFFICIENT,
    Verdict.SATISFIED,
    Verdict.UNADDRESSED,
    Verdict.NOT_APPLICABLE,
    Verdict.NOT_ASSESSED,
]


class Group(Enum):
    GAPS = "Gaps"
    QUESTIONS = "Open questions"
    NOT_ASSESSED = "Not assessed"
    NO_GAP = "No gap found"


@dataclass(frozen=True, slots=True)
class Entry:
    finding: Finding
    requirement: RequirementSummary


def grouped(result: Result, rulebook: RulebookSummary) -> dict[Group, list[Entry]]:
    """Every group, in reading order, even if it is empty. Ties keep the rulebook's order."""
    requirements = {requirement.id: requirement for requirement in rulebook.requirements}
    entries = [Entry(finding, requirements.get(finding.requirement) or _bare(finding)) for finding in result.findings]
    groups: dict[Group, list[Entry]] = {group: [] for group in Group}
    for entry in sorted(entries, key=_rank):
        groups[_group(entry.finding)].append(entry)
    return groups


def ordered_evidence(finding: Finding) -> list[Evidence]:
    """Best first, but a report may show only two, so the first clause that speaks against is never lower than that."""
    evidence = list(finding.evidence)
    against = next((index for index, each in enumerate(evidence) if each.role in ("limits", "contradicts")), 0)
    if against > 1:
        evidence.insert(1, evidence.pop(against))
    return evidence


def is_unreadable(result: Result) -> bool:
    """No file could be read, so the findings all say the same and a report says it once."""
    return bool(result.errors) and all(finding.verdict is Verdict.NOT_ASSESSED for finding in result.findings)


def review_count(result: Result) -> int:
    return sum(finding.needs_review for finding in result.findings)


def _bare(finding: Finding) -> RequirementSummary:
    return RequirementSummary(id=finding.requirement, title=finding.requirement, text="")


def _group(finding: Finding) -> Group:
    if finding.gap:
        return Group.GAPS
    if finding.verdict is Verdict.NOT_ASSESSED:
        return Group.NOT_ASSESSED
    return Group.QUESTIONS if finding.question or finding.verdict is Verdict.INSUFFICIENT else Group.NO_GAP


def _rank(entry: Entry) -> tuple[int, int]:
    severity = _SEVERITIES.index(entry.requirement.severity) if entry.finding.gap else 0
    return severity, _VERDICTS.index(entry.finding.verdict)
