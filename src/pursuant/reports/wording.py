"""The words that every report uses for the same thing."""

import re

from pursuant.findings import DISCLAIMER as DISCLAIMER
from pursuant.findings import Decision, Evidence, Report, Result, Role, RulebookSummary, ValueCheck, Verdict

_ROLES: dict[Role, str] = {
    "supports": "Supports",
    "limits": "Limits",
    "contradicts": "Contradicts",
    "nearest": "Nearest, not evidence",
}
HOUSE = "house position"
OCR = "read by OCR"
_VALUE_OUTCOMES = {True: "met", False: "not met", None: "not compared"}
_ACTIONS = {"confirm": "Confirmed", "correct": "Corrected to {verdict}", "accept_risk": "Risk accepted"}


def role_name(evidence: Evidence) -> str:
    return "Related" if evidence.related else _ROLES[evidence.role]


def verdict_name(verdict: Verdict) -> str:
    return verdict.value.replace("_", " ")


def percent(confidence: float) -> str:
    """Rounding must not turn a likely verdict into a certain one."""
    return "over 99%" if 0.99 < confidence < 1 else f"{confidence:.0%}"


def rulebook_line(rulebook: RulebookSummary) -> str:
    return ", ".join(filter(None, [rulebook.id, f"version {rulebook.version}", rulebook.edition]))


def judge_line(report: Report) -> str:
    return f"{report.judge} ({report.model})" if report.model else report.judge


def value_line(value: ValueCheck) -> str:
    outcome = f" ({_VALUE_OUTCOMES[value.met]})" if value.found else ""
    return f"Found {value.found or 'no value'}, wanted {value.wanted}{outcome}"


def decision_line(decision: Decision) -> str:
    action = _ACTIONS[decision.action].format(verdict=verdict_name(decision.verdict))
    line = f"{action} by {decision.reviewer} on {decision.time[:10]}" + (f": {decision.note}" if decision.note else ".")
    return f"Reopened. {decision.reopened.rstrip('.')}. This no longer holds: {line}" if decision.reopened else line


def notices(result: Result) -> list[tuple[str, str]]:
    """A label and a text for each thing that a reader must know beside the findings."""
    labelled = [("Not read", result.errors), ("Warning", result.warnings), ("Ask for", result.ask_for)]
    return [(label, text) for label, texts in labelled for text in texts]


def location(evidence: Evidence, result: Result) -> str:
    """Such as `annex.pdf, clause 4.2 (Notice), page 7 (printed iii)`. The file is named where it is not the subject."""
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
