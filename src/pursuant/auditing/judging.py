"""Runs a judge on one subject, and then the steps that hold for every judge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from pursuant.auditing.missing_documents import MissingDocuments
from pursuant.auditing.reading import NOT_ENGLISH, AuditedText
from pursuant.documents.document import Passage
from pursuant.documents.subject_text import Extent, SubjectText
from pursuant.findings import Finding, Trace, Verdict
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.amended_findings import AmendedFindings
from pursuant.verdicts.conditions import apply_conditions
from pursuant.verdicts.finding import for_review, is_by_a_model, make_finding, revised
from pursuant.verdicts.open_questions import as_answer
from pursuant.verdicts.precedence import Precedence

Findings = dict[str, Finding]
"""By requirement id."""
Step = Callable[[Sequence[Requirement], Findings], Findings]

_DOUBTFUL_SILENCE = 0.5


class Judge(Protocol):
    name: str

    def judge(self, reading: SubjectText, requirements: Sequence[Requirement]) -> list[Finding]:
        """Return one finding for each requirement, in order."""
        ...


class SubjectJudging:
    """Judges one subject. It is asked again for each tier of a playbook."""

    def __init__(self, judge: Judge, reading: AuditedText) -> None:
        self._judge = judge
        self._reading = reading
        self._amended = AmendedFindings(reading.amended, reading.parties)
        self._answers_any = False
        self.missing = MissingDocuments(reading)

    def findings(self, requirements: Sequence[Requirement]) -> Findings:
        """Return the judge's finding for each requirement, once each step has revised it."""
        steps: list[Step] = [
            self._with_precedence,
            self._with_amendments,
            _for_each(self.missing.check),
            _for_each(as_answer),
            self._with_conditions,
            self._with_doubts,
        ]
        findings = self._judged(self._reading.passages, requirements)
        for step in steps:
            findings = step(requirements, findings)
        return findings

    def _judged(
        self, passages: list[Passage], requirements: Sequence[Requirement], extent: Extent = "whole"
    ) -> Findings:
        if not passages:
            why, trace = "No clause is left in force.", Trace(method="amendments")
            return {each.id: make_finding(each, Verdict.UNADDRESSED, 1.0, why, trace) for each in requirements}
        reading = self._reading if extent == "whole" else replace(self._reading, passages=passages, extent=extent)
        return {finding.requirement: finding for finding in self._judge.judge(reading, requirements)}

    def _with_precedence(self, requirements: Sequence[Requirement], findings: Findings) -> Findings:
        """Judge again, without the overridden clauses, each gap that rests only on them."""
        precedence = Precedence(self._reading.amended)
        overridden = {each.id: found for each in requirements if (found := precedence.overridden(findings[each.id]))}
        if not overridden:
            return findings
        left_out = {passage for found in overridden.values() for passage in found}
        rest = [passage for passage in self._reading.passages if passage not in left_out]
        again = self._judged(rest, [each for each in requirements if each.id in overridden], "without_overridden")
        return findings | {name: precedence.settled(findings[name], without) for name, without in again.items()}

    def _with_amendments(self, requirements: Sequence[Requirement], findings: Findings) -> Findings:
        before = self._before_amendment(requirements, findings)
        return {each.id: self._amended.finding(each, findings[each.id], before.get(each.id)) for each in requirements}

    def _before_amendment(self, requirements: Sequence[Requirement], now: Findings) -> Findings:
        """Find which requirements rested on a clause that is gone, by judging such clauses alone."""
        if not (superseded := self._amended.superseded):
            return {}
        before = self._judged(superseded, requirements, "superseded")
        # Where both a deleted clause and a remaining one seem to meet a requirement, see which of them leads.
        twice = [each for each in requirements if before[each.id].verdict is now[each.id].verdict is Verdict.SATISFIED]
        if twice := [each for each in twice if not is_by_a_model(now[each.id])]:
            files = [document.name for document in self._reading.documents]
            both = {(each.file, each.start): each for each in [*self._reading.passages, *superseded]}
            in_order = sorted(both.values(), key=lambda each: (files.index(each.file), each.start))
            before |= self._judged(in_order, twice, "with_superseded")
        return before

    def _with_conditions(self, requirements: Sequence[Requirement], findings: Findings) -> Findings:
        return apply_conditions(requirements, findings, self._reading.passages)

    def _with_doubts(self, requirements: Sequence[Requirement], findings: Findings) -> Findings:
        self._answers_any |= any(each.verdict is not Verdict.UNADDRESSED for each in findings.values())
        return {each.id: self._doubted(findings[each.id]) for each in requirements}

    def _doubted(self, finding: Finding) -> Finding:
        """Downgrade an unaddressed finding where part of the subject was not read, or it is of the wrong type."""
        reading = self._reading
        if finding.verdict is not Verdict.UNADDRESSED:
            return finding
        if reading.errors:
            why = f"What could be read is silent, but the answer may be in text that could not. {reading.errors[0]}"
            return revised(finding, Verdict.NOT_ASSESSED, why, 0.0)
        if not (doubts := [doubt for doubt in reading.doubts if doubt != NOT_ENGLISH]):
            return finding
        why = f"{finding.why} That may prove nothing, for {' and '.join(doubts)}."
        # A gap stays one in a document that answers other requirements, since its type may have been mistaken.
        if reading.is_wrong_type and not (finding.gap and self._answers_any):
            return revised(finding, Verdict.NOT_ASSESSED, why, 0.0)
        return for_review(finding.model_copy(update={"why": why}), _DOUBTFUL_SILENCE)


def _for_each(revise: Callable[[Requirement, Finding], Finding]) -> Step:
    """Make a step of a function that revises one finding."""
    return lambda requirements, findings: {each.id: revise(each, findings[each.id]) for each in requirements}
