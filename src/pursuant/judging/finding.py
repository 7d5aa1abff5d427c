"""Builds findings, so that every judge means the same by a gap and by evidence."""

from collections.abc import Sequence

from pursuant.documents.document import Passage
from pursuant.findings import Evidence, Finding, Role, Trace, ValueCheck, Verdict
from pursuant.rulebooks.schema import Requirement

REVIEW_BELOW = 0.8


def make_finding(
    requirement: Requirement,
    verdict: Verdict,
    confidence: float,
    why: str,
    trace: Trace,
    evidence: Sequence[Evidence] = (),
    *,
    values: Sequence[ValueCheck] = (),
    question: str | None = None,
) -> Finding:
    is_silent = verdict is Verdict.UNADDRESSED
    if is_silent and requirement.silence == "ask":
        question = requirement.question or f"Does this apply here? {requirement.text}"
    return Finding(
        requirement=requirement.id,
        citation=requirement.citation,
        article=requirement.article,
        verdict=verdict,
        gap=verdict in {Verdict.VIOLATED, Verdict.PARTIAL} or (is_silent and requirement.silence == "gap"),
        confidence=round(confidence, 3),
        needs_review=round(confidence, 3) < REVIEW_BELOW,
        why=why,
        evidence=list(evidence),
        values=list(values),
        question=question,
        trace=trace,
    )


def not_assessed(requirement: Requirement, why: str, method: str) -> Finding:
    return make_finding(requirement, Verdict.NOT_ASSESSED, 0.0, why, Trace(method=method))


def cite(passage: Passage, role: Role) -> Evidence:
    page, last = passage.page, passage.end_page
    return Evidence(
        file=passage.file,
        quote=passage.quote,
        start=passage.start,
        end=passage.end,
        role=role,
        page=page.number if page else None,
        end_page=last.number if last and last != page else None,
        page_label=page.label if page else None,
        clause=passage.clause or None,
        heading=passage.heading or None,
        lead_in=passage.lead_in or None,
        locator=passage.locator,
        ocr=bool(page and page.ocr),
    )
