"""The table of findings that Excel and CSV share: one row a finding."""

from pursuant.findings import Evidence, Result
from pursuant.reports import prose, wording
from pursuant.reports.reading_order import OPEN_GAPS, Entry, Group, at_fault, proof

WIDTHS = {
    "Subject": 26,
    "Title": 28,
    "Status": 15,
    "Verdict": 14,
    "Severity": 11,
    "Why": 48,
    "Role": 13,
    "Quote": 70,
    "Clause": 16,
    "Page": 12,
    "File": 26,
    "OCR": 7,
    "Other passages": 90,
    "Suggested wording": 56,
    "Decision": 32,
    "Confidence": 13,
    "Needs review": 15,
    "House position": 16,
    "Citation": 16,
    "Category": 22,
    "Requirement": 24,
}
"""Each column, and its width in characters."""
_STATUSES = {
    Group.GAPS: "gap",
    Group.HOUSE_GAPS: "house gap",
    Group.ACCEPTED: "accepted risk",
    Group.QUESTIONS: "open question",
    Group.NOT_ASSESSED: "not assessed",
    Group.NO_GAP: "no gap",
}

Cells = dict[str, str | float]


def cells_of(entry: Entry, result: Result) -> Cells:
    """Those that would be empty may be missing."""
    finding, requirement, group = entry.finding, entry.requirement, entry.group
    cited = proof(finding)
    main = next(iter((finding.gap and at_fault(finding)) or cited or finding.evidence), None)
    others = (f"{prose.source(each, result)}: {prose.quotation(each)}" for each in cited if each is not main)
    cells: Cells = {
        "Subject": result.subject,
        "Title": requirement.title,
        "Status": _STATUSES[group],
        "Verdict": wording.verdict_name(finding.verdict),
        "Severity": requirement.severity,
        "Why": prose.as_text(part for part in prose.reasons(finding) if part.label != "Decision"),
        "Other passages": "\n".join(others),
        "Suggested wording": (group in OPEN_GAPS and requirement.fix) or "",
        "Decision": wording.decision_line(finding.decision) if finding.decision else "",
        "Confidence": "" if finding.ruling or group is Group.NOT_ASSESSED else finding.confidence,
        "Needs review": _yes(finding.needs_review),
        "House position": _yes(requirement.house),
        "Citation": finding.citation or "",
        "Category": requirement.category or "",
        "Requirement": requirement.id,
    }
    return cells | _quote_cells(main) if main else cells


def _quote_cells(evidence: Evidence) -> Cells:
    is_plain_page = evidence.page and evidence.end_page is None and not evidence.page_label
    return {
        "Role": wording.role_name(evidence),
        "Quote": prose.quotation(evidence),
        "Clause": evidence.clause or evidence.heading or "",
        "Page": evidence.page if evidence.page and is_plain_page else wording.page(evidence).partition(" ")[2],
        "File": evidence.file,
        "OCR": _yes(evidence.ocr),
    }


def _yes(is_so: bool) -> str:
    return "yes" if is_so else ""
