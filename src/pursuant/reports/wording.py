"""The words that every report uses for the same thing."""

import re

from pursuant.findings import DISCLAIMER as DISCLAIMER
from pursuant.findings import (
    Decision,
    Evidence,
    Finding,
    Report,
    RequirementSummary,
    Result,
    Role,
    RulebookSummary,
    ValueCheck,
    Verdict,
)
from pursuant.verdicts.limits import HOUSE_NOTE

_ROLES: dict[Role, str] = {
    "supports": "Supports",
    "limits": "Limits",
    "contradicts": "Contradicts",
    "nearest": "Nearest, not evidence",
}
HOUSE = "house position"
OCR = "read by OCR"
OUR_READING = "our own reading, not the law's"
OUR_LIMIT = f"That limit is {OUR_READING}."
WITHHELD = "withheld"
"""The judge and the method in a report for the other party."""
_VALUE_OUTCOMES = {True: "met", False: "not met", None: "not compared"}
_TIERS = {"preferred": "preferred", "fallback": "fallback {}", "short": "short", "walk_away": "walk-away"}
_ACTIONS = {"confirm": "Confirmed", "correct": "Corrected to {verdict}", "accept_risk": "Risk accepted"}


def role_name(evidence: Evidence) -> str:
    return "Related" if evidence.related else _ROLES[evidence.role]


def verdict_name(verdict: Verdict) -> str:
    return verdict.value.replace("_", " ")


def tier_name(finding: Finding) -> str:
    """Name the tier of a playbook's position that a clause reaches. It is empty where the position has none."""
    return _TIERS[finding.tier].format(finding.fallback or "").strip() if finding.tier else ""


def standing_name(finding: Finding) -> str:
    """Name a finding by its tier where that says more than its verdict."""
    is_telling = finding.tier == ("walk_away" if finding.gap else "fallback")
    return tier_name(finding) if is_telling else verdict_name(finding.verdict)


def percent(confidence: float) -> str:
    """Format a confidence, without rounding a likely verdict up to a certain one."""
    return "over 99%" if 0.99 < confidence < 1 else f"{confidence:.0%}"


def is_scored(finding: Finding) -> bool:
    """Return whether the judge's confidence still means something, and may be shown."""
    return finding.verdict is not Verdict.NOT_ASSESSED and not finding.ruling and finding.trace.method != WITHHELD


def attributes(requirement: RequirementSummary) -> dict[str, str]:
    """Give each attribute a label and one text, as in Owner: Legal; IT."""
    named = ((name.replace("_", " "), values) for name, values in requirement.attributes.items() if values)
    return {name[:1].upper() + name[1:]: "; ".join(values) for name, values in named}


def rulebook_line(rulebook: RulebookSummary) -> str:
    return ", ".join(filter(None, [rulebook.id, f"version {rulebook.version}", rulebook.edition]))


def judge_line(report: Report) -> str:
    return f"{report.judge} ({report.model})" if report.model else report.judge


def needs_limit_note(value: ValueCheck, reason: str) -> bool:
    """Check whether a limit is our own reading, and the reason that is shown beside it does not say so already."""
    return value.house and HOUSE_NOTE not in reason and OUR_LIMIT not in reason


def value_line(value: ValueCheck, reason: str = "") -> str:
    outcome = f" ({_VALUE_OUTCOMES[value.met]})" if value.found else ""
    source = f". That limit is {OUR_READING}" if needs_limit_note(value, reason) else ""
    return f"Found {value.found or 'no value'}, wanted {value.wanted}{outcome}{source}"


def decision_line(decision: Decision) -> str:
    action = _ACTIONS[decision.action].format(verdict=verdict_name(decision.verdict))
    line = f"{action} by {decision.reviewer} on {decision.time[:10]}" + (f": {decision.note}" if decision.note else ".")
    return f"Reopened. {decision.reopened.rstrip('.')}. This no longer holds: {line}" if decision.reopened else line


def notices(result: Result) -> list[tuple[str, str]]:
    """List a label and a text for each error, warning and missing document."""
    labelled = [("Not read", result.errors), ("Warning", result.warnings), ("Ask for", result.ask_for)]
    return [(label, text) for label, texts in labelled for text in texts]


def location(evidence: Evidence, result: Result) -> str:
    """Say where a quote stands, as in `annex.pdf, clause 4.2 (Notice), page 7`. A subject's only file goes unnamed."""
    return place(evidence, with_file=evidence.file != result.subject)


def place(evidence: Evidence, *, with_file: bool) -> str:
    # A locator such as an XPath means nothing to a reader, but a line number does.
    line = evidence.locator if evidence.locator.startswith("line ") else ""
    parts = [evidence.file if with_file else "", _clause(evidence), page(evidence) or line, OCR if evidence.ocr else ""]
    return ", ".join(filter(None, parts))


def _clause(evidence: Evidence) -> str:
    if not evidence.clause:
        return evidence.heading or ""
    clause = evidence.clause if re.match(r"[^\W\d]{2,} ", evidence.clause) else f"clause {evidence.clause}"
    return f"{clause} ({evidence.heading})" if evidence.heading else clause


def page(evidence: Evidence) -> str:
    if evidence.page is None:
        return ""
    runs_on = evidence.end_page not in (None, evidence.page)
    pages = f"pages {evidence.page}–{evidence.end_page}" if runs_on else f"page {evidence.page}"
    return f"{pages} (printed {evidence.page_label})" if evidence.page_label else pages
