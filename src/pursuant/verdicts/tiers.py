"""Finds the tier of a playbook's position that each clause reaches, from our side and with any judge."""

import math
import re
from collections.abc import Callable, Mapping, Sequence

from pursuant.documents.document import Passage
from pursuant.documents.subject_text import SubjectText
from pursuant.findings import Finding, Verdict
from pursuant.language.places import listed_names, names_place
from pursuant.language.sides import asks_for_both, claims_a_right, is_one_sided, other_role, right_holders
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Limit, Requirement
from pursuant.verdicts.allowed import allowed_values, check_allowed
from pursuant.verdicts.finding import REVIEW_BELOW, make_finding, with_step
from pursuant.verdicts.limits import check_limits
from pursuant.verdicts.positions import as_ban, at_fallback, from_our_side, worst_figure

Judged = Callable[[Sequence[Requirement]], Mapping[str, Finding]]
"""From requirements to their findings, by id."""

_ALTERNATIVES = re.compile(r"[;\n]|,? or (?=no (?!reason|cause|notice)|any |none\b|a |an )", re.IGNORECASE)
_ABSENCE = re.compile(r"(?:no|none|missing|silen(?:t|ce)|absence|lack|omi(?:t|tted|ssion))\b", re.IGNORECASE)
_SILENCE = re.compile(r"(?:silen(?:t|ce)|no clause|omit(?:ted)?)\b", re.IGNORECASE)
_INCLUSIVE = re.compile(r"\bor (?:more|longer|later|higher|above|less|fewer|shorter|lower|below)\b|[≤≥]|[<>]=")
_BY_RULE = REVIEW_BELOW - 0.05


def judge_positions(
    judged: Judged, reading: SubjectText, requirements: Sequence[Requirement], side: str | None = None
) -> dict[str, Finding]:
    """Judge the requirements, and then the tiers of those that are not met. `side` is the role that we have."""
    if side:
        requirements = [from_our_side(each, side, other_role(side, reading.parties.names)) for each in requirements]

    def checked(asked: Sequence[Requirement]) -> dict[str, Finding]:
        findings = dict(judged(asked)) if asked else {}
        for each in asked:
            findings[each.id] = _check_holder(each, check_allowed(each, findings[each.id]), reading, side)
        return findings

    findings = checked(requirements)
    tiered = [each for each in requirements if each.fallbacks or each.walk_away]
    for each in tiered:
        finding = findings[each.id]
        if finding.gap or finding.verdict in {Verdict.SATISFIED, Verdict.UNADDRESSED}:
            tier = "short" if finding.gap else None if finding.question else "preferred"
            findings[each.id] = finding.model_copy(update={"tier": tier})
    findings |= _walk_aways([each for each in tiered if findings[each.id].gap], findings, checked, reading)
    for number in range(1, max((len(each.fallbacks) for each in tiered), default=0) + 1):
        short = [each for each in tiered if findings[each.id].tier == "short" and each.fallbacks[number - 1 :]]
        findings |= _fallbacks(short, number, findings, checked)
    return findings


def _check_holder(requirement: Requirement, finding: Finding, reading: SubjectText, side: str | None) -> Finding:
    """Turn into a gap a right that only the other side holds, or a one-sided clause that should be mutual."""
    if not side or finding.verdict is not Verdict.SATISFIED:
        return finding
    parties, statement = reading.parties, plain(requirement.text)
    if not (claims_a_right(statement, side) or asks_for_both(statement)):
        return finding
    text = " ".join(parties.as_titles(each.with_lead_in) for each in _passages(finding, reading))
    others = (plain(f"{each.lead_in or ''} {each.quote}") for each in finding.evidence if each.related)
    related = " ".join(map(parties.as_titles, others))
    holders = right_holders(text, parties.names) or right_holders(related, parties.names)
    if asks_for_both(statement):
        if not is_one_sided(f"{text} {related}", parties.names):
            return finding
        why = "The clause holds for only one party."
    elif holders and side not in holders:
        why = f"Only the {min(holders)} has this right."
    else:
        return finding
    evidence = [each.model_copy(update={"role": "contradicts"}) for each in finding.proof[:1]]
    trace = with_step(finding, f"The judge said {finding.verdict}: {finding.why}").trace
    return make_finding(requirement, Verdict.VIOLATED, _BY_RULE, why, trace, evidence)


def _walk_aways(
    gaps: Sequence[Requirement], findings: Mapping[str, Finding], judged: Judged, reading: SubjectText
) -> dict[str, Finding]:
    """Check figures, names and absence exactly, and leave the other walk-away points to the judge, as bans."""
    reached, bans = {}, []
    for each in gaps:
        parts = [plain(part) for part in _ALTERNATIVES.split(each.walk_away.text if each.walk_away else "")]
        outcomes = {part: _is_reached(each, part, findings[each.id], reading) for part in parts if part}
        if any(outcomes.values()):
            reached[each.id] = findings[each.id]
        elif described := [part for part, outcome in outcomes.items() if outcome is None]:
            bans.append(as_ban(each, ", or ".join(described)))
    banned = judged(bans)
    reached |= {ban.id: findings[ban.id] for ban in bans if banned[ban.id].verdict is Verdict.VIOLATED}
    step = "The clause reaches the walk-away point."
    settled = {name: with_step(each, step).model_copy(update={"tier": "walk_away"}) for name, each in reached.items()}
    unknown = [ban.id for ban in bans if banned[ban.id].verdict is Verdict.NOT_ASSESSED]
    return settled | {name: _undecided(findings[name], banned[name]) for name in unknown}


def _is_reached(requirement: Requirement, unacceptable: str, finding: Finding, reading: SubjectText) -> bool | None:
    """Return whether a gap is what a walk-away point describes, or None where only a judge can tell."""
    if worst := worst_figure(requirement, unacceptable):
        bound, figure = worst
        limited = requirement.model_copy(update={"limits": [Limit.model_validate({bound: figure.text})]})
        check = check_limits(limited, _passages(finding, reading))[0]
        is_equal = check.figure is not None and math.isclose(check.figure.extent()[0], figure.extent()[0])
        return check.value.met is False or (is_equal and bool(_INCLUSIVE.search(unacceptable)))
    if allowed_values(requirement) and (names := listed_names(unacceptable)):
        return any(names_place(value.found or "", name) for value in finding.values for name in names)
    if _ABSENCE.match(unacceptable) and requirement.silence == "gap":
        is_refused = finding.verdict is Verdict.VIOLATED and not any(value.found for value in finding.values)
        return is_refused or finding.verdict is Verdict.UNADDRESSED
    return None


def _fallbacks(
    short: Sequence[Requirement], number: int, findings: Mapping[str, Finding], judged: Judged
) -> dict[str, Finding]:
    """Return the findings that change once the fallback with this number is tried."""
    silent = [each for each in short if _SILENCE.match(each.fallbacks[number - 1].text)]
    asked = [at_fallback(each, each.fallbacks[number - 1]) for each in short if each not in silent]
    tried = judged(asked)
    changed = {
        each.id: findings[each.id].model_copy(update={"gap": False, "tier": "fallback", "fallback": number})
        for each in silent
        if findings[each.id].verdict is Verdict.UNADDRESSED
    }
    for each in asked:
        finding, outcome = findings[each.id], tried[each.id]
        finding = with_step(finding, f"Fallback {number} is {outcome.verdict}: {outcome.why}")
        if outcome.verdict is Verdict.NOT_ASSESSED:
            finding = _undecided(findings[each.id], outcome)
        # A fallback hides a gap, so it has to be likelier than not.
        is_met = outcome.verdict is Verdict.SATISFIED and outcome.confidence >= 0.5
        changed[each.id] = _reached(finding, outcome, number) if is_met else finding
    return changed


def _reached(finding: Finding, outcome: Finding, number: int) -> Finding:
    confidence = min(finding.confidence, outcome.confidence)
    update: dict[str, object] = {"verdict": Verdict.PARTIAL, "gap": False, "tier": "fallback", "fallback": number}
    update |= {"confidence": confidence, "needs_review": finding.needs_review or outcome.needs_review}
    if not finding.proof:
        update |= {"why": "The clause falls short of this position.", "evidence": outcome.evidence}
    return finding.model_copy(update=update)


def _undecided(finding: Finding, outcome: Finding) -> Finding:
    """Mark a position whose tier the judge gave no answer on, so that a rerun takes it up again."""
    update = {"verdict": Verdict.NOT_ASSESSED, "gap": False, "tier": None, "why": outcome.why, "needs_review": True}
    return with_step(finding, f"The position itself is {finding.verdict}: {finding.why}").model_copy(update=update)


def _passages(finding: Finding, reading: SubjectText) -> list[Passage]:
    return [
        passage
        for cited in finding.proof
        for passage in reading.passages
        if passage.file == cited.file and passage.start < cited.end and cited.start < passage.end
    ]
