"""Whether a decision still holds on a later result."""

from dataclasses import dataclass
from textwrap import shorten

from pursuant.findings import Decision, Evidence, Finding, Verdict
from pursuant.workspace.quotes import Texts, fingerprint

_SHOWN_CHARACTERS = 120


@dataclass(frozen=True, slots=True)
class Seen:
    """A finding with all that a reviewer weighs it against."""

    finding: Finding
    texts: Texts
    requirement: str
    """The fingerprint of what the requirement demands."""


def carried_over(decision: Decision, then: Seen, now: Seen) -> Decision:
    """The decision with its quotes where they stand now, and reopened if what it rests on has changed."""
    evidence = [found for each in decision.evidence if (found := now.texts.locate(each))]
    reopened = (
        _requirement_change(then, now)
        or _verdict_change(decision, then.finding, now.finding)
        or _evidence_change(decision, then, now)
        or _new_passage(decision, then, now)
    )
    return decision.model_copy(update={"evidence": evidence, "reopened": reopened})


def proof(finding: Finding) -> list[Evidence]:
    return [evidence for evidence in finding.evidence if evidence.role != "nearest"]


def _requirement_change(then: Seen, now: Seen) -> str | None:
    return "The requirement has changed." if then.requirement != now.requirement else None


def _verdict_change(decision: Decision, then: Finding, now: Finding) -> str | None:
    """A judge that comes round to the reviewer's verdict gives no cause to look again."""
    if now.verdict in {then.verdict, decision.verdict}:
        return None
    return f"The judge's verdict has changed from {then.verdict} to {now.verdict}.".replace("_", " ")


def _evidence_change(decision: Decision, then: Seen, now: Seen) -> str | None:
    if decision.verdict is Verdict.UNADDRESSED:
        return None  # It rests on no quote: any that the judge gave was rejected.
    for evidence in decision.evidence or proof(then.finding):
        found = now.texts.locate(evidence)
        if found is None or (evidence.lead_in and _is_only_in(evidence.lead_in, then.texts, now.texts)):
            return f"The evidence has changed or is gone: {_quoted(evidence.quote)}"
        # The next sentence may take back what this one promises, whether or not the judge notices.
        if any(_is_only_in(paragraph, now.texts, then.texts) for paragraph in now.texts.paragraphs(found)):
            return f"The paragraph around the evidence has changed: {_quoted(evidence.quote)}"
    return None


def _new_passage(decision: Decision, then: Seen, now: Seen) -> str | None:
    weighed = [fingerprint(each.quote) for each in [*proof(then.finding), *decision.evidence]]
    for evidence in proof(now.finding) or now.finding.evidence[:1]:
        if any(fingerprint(evidence.quote) in known for known in weighed):
            continue
        is_new = not then.texts.holds(evidence.quote)
        speaks_against = evidence.role in {"limits", "contradicts"}
        if speaks_against and (is_new or decision.verdict not in {Verdict.VIOLATED, now.finding.verdict}):
            return f"A passage now {evidence.role} it: {_quoted(evidence.quote)}"
        if is_new:
            return f"A new passage bears on it: {_quoted(evidence.quote)}"
    return None


def _is_only_in(text: str, one: Texts, other: Texts) -> bool:
    return one.holds(text) and not other.holds(text)


def _quoted(text: str) -> str:
    return f"“{shorten(text, _SHOWN_CHARACTERS, placeholder=' …')}”"
