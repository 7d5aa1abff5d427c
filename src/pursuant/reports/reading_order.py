"""Puts a subject's findings in the order that a reviewer reads them: gaps first, the worst on top."""

from dataclasses import dataclass
from enum import Enum

from pursuant.findings import Evidence, Finding, RequirementSummary, Result, RulebookSummary, Verdict
from pursuant.reports.wording import verdict_name

SEVERITIES = ["high", "medium", "low"]
_VERDICTS = [
    Verdict.VIOLATED,
    Verdict.PARTIAL,
    Verdict.INSUFFICIENT,
    Verdict.SATISFIED,
    Verdict.UNADDRESSED,
    Verdict.NOT_APPLICABLE,
    Verdict.NOT_ASSESSED,
]
_AGAINST = ("limits", "contradicts")


class Group(Enum):
    GAPS = "Gaps"
    HOUSE_GAPS = "House position gaps"
    ACCEPTED = "Accepted risks"
    QUESTIONS = "Open questions"
    NOT_ASSESSED = "Not assessed"
    NO_GAP = "No gap found"


OPEN_GAPS = (Group.GAPS, Group.HOUSE_GAPS)
_GROUPS = list(Group)


@dataclass(frozen=True, slots=True)
class Entry:
    finding: Finding
    """As it stands after a reviewer's ruling."""
    requirement: RequirementSummary

    @property
    def group(self) -> Group:
        finding = self.finding
        if finding.gap:
            if finding.ruling and finding.ruling.action == "accept_risk":
                return Group.ACCEPTED
            return Group.HOUSE_GAPS if self.requirement.house else Group.GAPS
        if finding.verdict is Verdict.NOT_ASSESSED:
            return Group.NOT_ASSESSED
        return Group.QUESTIONS if finding.question or finding.verdict is Verdict.INSUFFICIENT else Group.NO_GAP

    @property
    def rank(self) -> tuple[int, int, int]:
        """Lower is worse."""
        severity = SEVERITIES.index(self.requirement.severity) if self.finding.gap else 0
        return _GROUPS.index(self.group), severity, _VERDICTS.index(self.finding.verdict)


def entries(result: Result, rulebook: RulebookSummary) -> list[Entry]:
    """Worst first. Ties keep the rulebook's order."""
    requirements = {requirement.id: requirement for requirement in rulebook.requirements}
    found = [
        Entry(standing(each), requirements.get(each.requirement) or bare(each.requirement)) for each in result.findings
    ]
    return sorted(found, key=lambda entry: entry.rank)


def grouped(result: Result, rulebook: RulebookSummary) -> dict[Group, list[Entry]]:
    """Every group, in reading order, even if it is empty."""
    groups: dict[Group, list[Entry]] = {group: [] for group in Group}
    for entry in entries(result, rulebook):
        groups[entry.group].append(entry)
    return groups


def standing(finding: Finding) -> Finding:
    """The finding with the verdict and evidence of a ruling that holds. A reopened one needs review."""
    ruling = finding.ruling
    if ruling is None:
        return finding.model_copy(update={"needs_review": True}) if finding.decision else finding
    update = {"gap": ruling.gap, "needs_review": False, "evidence": ruling.evidence or finding.evidence}
    if ruling.verdict is not finding.verdict:
        why = f"The judge said {verdict_name(finding.verdict)}: {finding.why}"
        question = finding.question if ruling.verdict is Verdict.INSUFFICIENT else None
        update |= {"verdict": ruling.verdict, "why": why, "question": question, "values": []}
    return finding.model_copy(update=update)


def ordered_evidence(finding: Finding) -> list[Evidence]:
    """Best first, but a report may show only two, so the first clause that speaks against is never lower than that."""
    evidence = list(finding.evidence)
    against = next((index for index, each in enumerate(evidence) if each.role in _AGAINST), 0)
    if against > 1:
        evidence.insert(1, evidence.pop(against))
    return evidence


def proof(finding: Finding) -> list[Evidence]:
    """The passages that carry the verdict, without those that are only on its topic."""
    cited = [evidence for evidence in ordered_evidence(finding) if evidence.role != "nearest"]
    return [evidence for evidence in cited if not evidence.related] or cited[:1]


def at_fault(finding: Finding) -> list[Evidence]:
    """The clauses that speak against, or else the best one, which then lacks something. Silence has none."""
    if finding.verdict is Verdict.UNADDRESSED:
        return []
    return [evidence for evidence in finding.evidence if evidence.role in _AGAINST] or proof(finding)[:1]


def is_raised(entry: Entry, result: Result) -> bool:
    """A gap or an open question. A scenario leaves dozens open, and picks the few that are worth asking."""
    if entry.group is Group.QUESTIONS and result.questions:
        return any(each.requirement == entry.requirement.id for each in result.questions)
    return entry.finding.gap or entry.group is Group.QUESTIONS


def is_unreadable(result: Result) -> bool:
    """No file could be read, so the findings all say the same and a report says it once."""
    return bool(result.errors) and all(
        finding.verdict is Verdict.NOT_ASSESSED and not finding.ruling for finding in result.findings
    )


def review_count(result: Result) -> int:
    """Without the many rules that a scenario does not touch."""
    touched = (each for each in result.findings if each.evidence or each.verdict is not Verdict.NOT_APPLICABLE)
    return sum(standing(finding).needs_review for finding in touched)


def bare(requirement_id: str) -> RequirementSummary:
    """For a finding whose requirement the report does not describe."""
    return RequirementSummary(id=requirement_id, title=requirement_id, text="")
