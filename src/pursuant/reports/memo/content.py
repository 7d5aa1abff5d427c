"""What a memo says, whatever it is written in."""

from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from pursuant.assessing.arguable import is_arguable
from pursuant.assessing.context.facts_file import ANSWERS_FILE
from pursuant.findings import (
    AssignedClass,
    Correction,
    Evidence,
    Fact,
    Finding,
    JudgedDocument,
    LaunchCondition,
    Recommendation,
    Report,
    RequirementSummary,
    Result,
    TriedException,
    Verdict,
)
from pursuant.reports.reading_order import bare, standing
from pursuant.verdicts.recommendation import recommend

OUTCOME_NAMES = {"go": "Go", "go_if": "Go if", "stop": "Stop"}
SCREENING = (
    "This is a screening by a small local model. It misreads some facts and misses others, so check each finding "
    "against its quote. A language model (--llm) judges far better."
)


@dataclass(frozen=True, slots=True)
class MemoItem:
    finding: Finding
    rule: RequirementSummary

    @property
    def label(self) -> str:
        return self.finding.citation or self.rule.id

    @property
    def name(self) -> str:
        return self.label if self.rule.title in self.label else f"{self.label} {self.rule.title}"

    @property
    def article(self) -> str:
        return self.finding.article or self.rule.id

    @property
    def verdict(self) -> Verdict:
        """Map an audit's verdict, which a reviewer may give, to a scenario's: partial counts as violated."""
        verdict = self.finding.verdict
        return {Verdict.PARTIAL: Verdict.VIOLATED, Verdict.UNADDRESSED: Verdict.INSUFFICIENT}.get(verdict, verdict)

    def rests_on(self, fact: Fact) -> bool:
        place, ruling = (fact.evidence.file, fact.evidence.start), self.finding.ruling
        evidence = ruling.evidence if ruling and ruling.action == "correct" else self.finding.evidence
        return any((each.file, each.start) == place and each.role != "nearest" for each in evidence)


@dataclass(frozen=True, slots=True)
class Memo:
    result: Result
    items: list[MemoItem]
    titles: dict[str, str]
    recommendation: Recommendation
    """As it stands after the reviewer's decisions."""

    @classmethod
    def from_result(cls, result: Result, report: Report) -> Self:
        rules = {each.id: each for each in report.rulebook.requirements}
        items = [
            MemoItem(standing(each), rules.get(each.requirement) or bare(each.requirement)) for each in result.findings
        ]
        return cls(
            result, items, {name: rule.title for name, rule in rules.items()}, recommend(result, report.rulebook)
        )

    def exception_names(self, item: MemoItem, tried: list[TriedException]) -> list[str]:
        """Name each by its citation, or by its title if it stands in the rule's own paragraph."""
        names = [
            each.citation
            if each.citation and each.citation != item.label
            else self.titles.get(each.requirement, each.requirement)
            for each in tried
        ]
        return list(dict.fromkeys(names))

    def having(self, verdict: Verdict) -> list[MemoItem]:
        return [item for item in self.items if item.verdict is verdict]

    @property
    def outcome_name(self) -> str:
        return OUTCOME_NAMES[self.recommendation.outcome]

    @property
    def condition_groups(self) -> list[tuple[str, list[LaunchCondition]]]:
        """Set what is known to be needed apart from what the plan does not say."""
        conditions = self.recommendation.conditions
        groups = [
            ("Before it goes ahead:", [each for each in conditions if not each.question]),
            (
                "The plan does not show these. Confirm them, or do them first:",
                [each for each in conditions if each.question],
            ),
        ]
        return [(title, own) for title, own in groups if own]

    def class_line(self, assigned: AssignedClass) -> str:
        grounds = "; ".join(item.name for item in self.items if item.rule.id in assigned.requirements)
        name = assigned.name or "not stated"
        return f"{name[:1].upper()}{name[1:]}" + (f" ({grounds})" if grounds else "")

    @property
    def plan_documents(self) -> list[JudgedDocument]:
        return [each for each in self.result.documents if each.file != ANSWERS_FILE]

    @property
    def plan(self) -> list[str]:
        """Return the paragraphs of the scenario, and then the further facts that the user added."""
        written = [each.text[block.start : block.end] for each in self.plan_documents for block in each.blocks]
        answers = " ".join(each.text for each in self.result.corrections if each.kind == "answer")
        added = [fact.evidence.quote for fact in self.result.facts if fact.evidence.file == ANSWERS_FILE]
        return [*written, *(f"Added: {quote}" for quote in dict.fromkeys(added) if quote not in answers)]

    @property
    def version_line(self) -> str:
        """Identify the text that was assessed, by its version in a workspace and by a hash."""
        digest = sha256("\n".join(self.plan).encode(errors="replace")).hexdigest()[:8]
        return f"Version {self.result.version} ({digest})" if self.result.version else f"Version {digest}"

    @property
    def infringed(self) -> list[MemoItem]:
        """Return the infringements by article, the surest article first."""
        items = sorted(self.having(Verdict.VIOLATED), key=lambda item: -item.finding.confidence)
        order = _articles(items)
        return sorted(items, key=lambda item: order.index(item.article))

    @property
    def arguable(self) -> list[MemoItem]:
        """Return what reads as infringed, though a regulator would probably not rest its decision on it."""
        return [item for item in self.items if is_arguable(item.finding)]

    @property
    def met(self) -> list[MemoItem]:
        """Return what is met, without the exceptions that their rule names already."""
        items = self.having(Verdict.SATISFIED)
        named = {each.requirement for item in items for each in item.finding.exceptions if each.holds}
        return [item for item in items if item.rule.id not in named or item.finding.decision]

    @property
    def linked(self) -> list[MemoItem]:
        """Return the findings that rest on facts."""
        return [*self.infringed, *self.met]

    @property
    def otherwise_decided(self) -> list[MemoItem]:
        """Return the findings with a decision that are shown nowhere else."""
        shown = {item.rule.id for item in [*self.linked, *self.arguable]}
        return [item for item in self.items if item.finding.decision and item.rule.id not in shown]

    def corrections(self, item: MemoItem) -> list[Correction]:
        return [each for each in self.result.corrections if item.rule.id in each.requirements]

    @property
    def other_corrections(self) -> list[Correction]:
        """Return the corrections and answers that stand beside no verdict."""
        shown = {item.rule.id for item in [*self.linked, *self.arguable, *self.otherwise_decided]}
        return [each for each in self.result.corrections if shown.isdisjoint(each.requirements)]

    def quotes(self, item: MemoItem) -> list[Evidence]:
        """Return its quotes, without those that a correction beside it shows, or that a reviewer has overruled."""
        ruling = item.finding.ruling
        if ruling and ruling.action == "correct":
            return ruling.evidence
        shown = [each.text if each.kind == "answer" else each.about for each in self.corrections(item)]
        return [each for each in item.finding.evidence if not any(each.quote in text for text in shown)]

    @property
    def unknown(self) -> list[str]:
        """Return the articles on which the scenario leaves something open, besides those asked about or infringed."""
        asked = {question.requirement for question in self.result.questions}
        shown = {item.article for item in self.items if item.rule.id in asked or item.verdict is Verdict.VIOLATED}
        return [article for article in _articles(self.having(Verdict.INSUFFICIENT)) if article not in shown]

    @property
    def left_out(self) -> list[tuple[str, list[str]]]:
        """Return each reason why articles were not judged. One with any verdict counts as considered."""
        skipped = (Verdict.NOT_ASSESSED, Verdict.NOT_APPLICABLE)
        considered = {item.article for item in self.items if item.verdict not in skipped}
        unassessed = self.having(Verdict.NOT_ASSESSED)
        reasons = defaultdict(list)
        for item in [*unassessed, *(each for each in self.having(skipped[1]) if each.article not in considered)]:
            reasons[_why_left_out(item)].append(item)
        return [(why, _articles(own)) for why, own in reasons.items()]


def _why_left_out(item: MemoItem) -> str:
    finding = item.finding
    if finding.ruling:
        return "Ruled out by a reviewer."
    if finding.trace.method == "rulebook":
        return "Scoped out by the rulebook, or binding an authority."
    is_unexplained = finding.trace.method == "llm" and not finding.evidence and item.verdict is Verdict.NOT_APPLICABLE
    return "Judged not to apply." if is_unexplained else finding.why


def _articles(items: list[MemoItem]) -> list[str]:
    return list(dict.fromkeys(item.article for item in items))
