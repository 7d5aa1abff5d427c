"""The words that every report uses for the same thing."""

import re

from pursuant.findings import Evidence, Result, Role, Verdict

DISCLAIMER = "This report assists a reviewer. It is not legal advice."
ROLES: dict[Role, str] = {
    "supports": "Supports",
    "limits": "Limits",
    "contradicts": "Contradicts",
    "nearest": "Nearest, not evidence",
}


def verdict_name(verdict: Verdict) -> str:
    return verdict.value.replace("_", " ")


def percent(confidence: float) -> str:
    """Rounding must not turn a likely verdict into a certain one."""
    return "over 99%" if 0.99 < confidence < 1 else f"{confidence:.0%}"


def location(evidence: Evidence, result: Result) -> str:
    """Such as `annex.pdf, clause 4.2 (Notice), page 7 (printed iii)`. The file is named where it is not the subject."""
    file = evidence.file if evidence.file != result.subject else ""
    # A locator such as an XPath means nothing to a reader, but a line number does.
    line = evidence.locator if evidence.locator.startswith("line ") else ""
    return ", ".join(filter(None, [file, _clause(evidence), _page(evidence) or line]))


def _clause(evidence: Evidence) -> str:
    if not evidence.clause:
        return evidence.heading or ""
    clause = evidence.clause if re.match(r"[^\W\d]{2,} ", evidence.clause) else f"clause {evidence.clause}"
    return f"{clause} ({evidence.heading})" if evidence.heading else clause


def _page(evidence: Evidence) -> str:
    if evidence.page is None:
        return ""
    runs_on = evidence.end_page not in (None, evidence.page)
    pages = f"pages {evidence.page}–{evidence.end_page}" if runs_on else f"page {evidence.page}"
    return f"{pages} (printed {evidence.page_label})" if evidence.page_label else pages
