"""The memo as a list of paragraphs, so that it says the same in HTML, Word, Markdown and the terminal."""

from collections.abc import Iterator
from datetime import date

from pursuant.findings import Correction, Evidence, Report
from pursuant.reports import wording
from pursuant.reports.memo.content import SCREENING, Memo, MemoItem
from pursuant.reports.outgoing import is_outgoing
from pursuant.reports.prose import Paragraph, paragraphs

_MOST_QUOTES = 2
LINE_TO_SIGN = "_" * 24


def any_paragraphs(report: Report) -> Iterator[Paragraph]:
    """Give the memo of each scenario, ready to be signed. Any other report comes as `prose` has it."""
    if report.kind != "assess" or is_outgoing(report):
        yield from paragraphs(report)
        return
    for result in report.results:
        yield from to_sign(Memo.from_result(result, report), report)


def to_sign(memo: Memo, report: Report) -> Iterator[Paragraph]:
    yield Paragraph("subject", f"Assessment: {memo.result.subject}")
    yield from recommendation(memo)
    notices = [*(("Warning", warning) for warning in report.warnings), *wording.notices(memo.result)]
    yield from (Paragraph("text", text, label) for label, text in notices)
    yield Paragraph("group", "The plan")
    yield Paragraph("source", f"{memo.version_line} · memo of {date.today().isoformat()}")
    yield from (Paragraph("quote", text) for text in memo.plan)
    yield from findings(memo)
    yield Paragraph("group", "Basis")
    yield Paragraph("item", f"{report.rulebook.title} ({wording.rulebook_line(report.rulebook)})", "Rulebook")
    yield Paragraph("item", wording.judge_line(report), "Judge")
    yield from (Paragraph("source", text) for text in caveats(report))
    yield Paragraph("group", "Sign-off")
    yield from (Paragraph("text", LINE_TO_SIGN, label) for label in ("Name and role", "Signature", "Date"))


def caveats(report: Report) -> list[str]:
    texts = [report.rulebook.description, SCREENING if report.judge == "local" else "", wording.DISCLAIMER]
    return [text for text in texts if text]


def recommendation(memo: Memo) -> Iterator[Paragraph]:
    yield Paragraph("group", f"Recommendation: {memo.outcome_name}")
    yield Paragraph("text", memo.recommendation.why)
    for each in memo.result.classes:
        yield Paragraph("text", memo.class_line(each), each.classification)
    for title, conditions in memo.condition_groups:
        yield Paragraph("status", title)
        yield from (Paragraph("item", each.text, shortened(each.citation or "")) for each in conditions)


def findings(memo: Memo) -> Iterator[Paragraph]:
    for title, items in [("Infringed", memo.infringed), ("Arguable", memo.arguable)]:
        if items:
            yield Paragraph("group", title)
        for item in items:
            yield from _infringement(item, memo)
    yield from _questions(memo)
    if met := memo.met:
        yield Paragraph("group", "Met")
        yield from (_in_brief(item, memo) for item in met)
    if decided := memo.otherwise_decided:
        yield Paragraph("group", "Other decisions")
        yield from (_in_brief(item, memo) for item in decided)
    if corrections := memo.other_corrections:
        yield Paragraph("group", "Other corrections and answers")
        yield from (Paragraph("item", correction_line(each)) for each in corrections)
    if left_out := memo.left_out:
        yield Paragraph("group", "Out of scope, or not considered")
        yield from (Paragraph("item", f"{why} Articles: {', '.join(articles)}.") for why, articles in left_out)


def shortened(citations: str) -> str:
    """Leave out what a citation shares with the one before: "Art. 6(1)(a), (b)"."""
    names, shared = [], ""
    for each in citations.split(", "):
        start, bracket, point = each.rpartition("(")
        names.append(bracket + point if start and start == shared else each)
        shared = start
    return ", ".join(names)


def correction_line(correction: Correction) -> str:
    action = "Answered" if correction.kind == "answer" else "Corrected"
    return f"{action} by {correction.by or 'the user'}: “{' '.join(correction.about.split())}” {correction.text}"


def _infringement(item: MemoItem, memo: Memo) -> Iterator[Paragraph]:
    finding = item.finding
    yield Paragraph("finding", item.name)
    if not finding.ruling and finding.trace.method != "answer":
        yield Paragraph(
            "status", f"Confidence {wording.percent(finding.confidence)}{' · needs review' * finding.needs_review}"
        )
    yield Paragraph("text", item.rule.text, "Rule")
    yield Paragraph(
        "text", " ".join([_reason(item), *(f"{wording.value_line(each, finding.why)}." for each in finding.values)])
    )
    yield from (Paragraph("quote", _quoted(each, memo)) for each in memo.quotes(item)[:_MOST_QUOTES])
    yield from (Paragraph("text", correction_line(each)) for each in memo.corrections(item))
    if finding.exceptions:
        tried = shortened(", ".join(memo.exception_names(item, finding.exceptions)))
        yield Paragraph("text", tried, "Exceptions tried, none shown to hold")


def _questions(memo: Memo) -> Iterator[Paragraph]:
    if memo.result.questions:
        yield Paragraph("group", "Questions that would most change the answer")
    for each in memo.result.questions:
        yield Paragraph("item", each.question, each.citation or each.requirement)
    if memo.unknown:
        yield Paragraph("source", f"The scenario also leaves open these articles: {', '.join(memo.unknown)}.")


def _in_brief(item: MemoItem, memo: Memo) -> Paragraph:
    quotes = [_quoted(each, memo) for each in memo.quotes(item)[:1]]
    return Paragraph(
        "item", " ".join([_reason(item), *quotes, *map(correction_line, memo.corrections(item))]), item.name
    )


def _reason(item: MemoItem) -> str:
    """Give the reason for the verdict that counts: the reviewer's where they corrected it."""
    finding = item.finding
    if not finding.decision:
        return finding.why
    decided = wording.decision_line(finding.decision)
    is_overruled = finding.ruling and finding.ruling.action == "correct"
    return decided if is_overruled else f"{finding.why} {decided}"


def _quoted(evidence: Evidence, memo: Memo) -> str:
    is_placed = evidence.page or evidence.clause or len(memo.plan_documents) > 1
    place = wording.location(evidence, memo.result) if is_placed else ""
    return f"“{' '.join(evidence.quote.split())}”" + (f" ({place})" if place else "")
