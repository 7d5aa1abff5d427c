"""A report as a list of paragraphs. The Word memo and Markdown set it, and other formats take single findings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pursuant.findings import Evidence, Finding, Report, Result, Verdict
from pursuant.language.printing import counted
from pursuant.reports import wording
from pursuant.reports.memo.content import SCREENING
from pursuant.reports.reading_order import (
    OPEN_GAPS,
    Entry,
    Group,
    grouped,
    is_raised,
    is_unreadable,
    proof,
    review_count,
)

Kind = Literal["title", "subject", "group", "finding", "status", "text", "source", "quote", "item"]
_MOST_QUOTES, _MOST_TITLES = 3, 12
_SCENARIO_REST = "Met, out of scope or not considered"


@dataclass(frozen=True, slots=True)
class Paragraph:
    kind: Kind
    text: str
    label: str = ""

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


def paragraphs(report: Report) -> Iterator[Paragraph]:
    yield Paragraph("title", report.rulebook.title)
    yield Paragraph("item", wording.rulebook_line(report.rulebook), "Rulebook")
    yield Paragraph("item", wording.judge_line(report), "Judge")
    yield from (Paragraph("item", warning, "Warning") for warning in report.warnings)
    is_scenario = report.kind == "assess"
    if is_scenario and report.judge == "local":
        yield Paragraph("item", SCREENING, "Warning")
    yield Paragraph("source", wording.DISCLAIMER)
    for result in report.results:
        yield from _subject(result, grouped(result, report.rulebook), is_scenario)


def counts(result: Result, groups: dict[Group, list[Entry]]) -> list[str]:
    """The first is always the number of gaps."""
    sizes = {group: len(entries) for group, entries in groups.items()}
    gaps = (
        f"{counted(sum(sizes[group] for group in OPEN_GAPS), 'gap')} in {counted(len(result.findings), 'requirement')}"
    )
    house, to_review = sizes[Group.HOUSE_GAPS], review_count(result)
    others = [
        (sizes[Group.ACCEPTED], counted(sizes[Group.ACCEPTED], "accepted risk")),
        (sizes[Group.QUESTIONS], counted(sizes[Group.QUESTIONS], "open question")),
        (sizes[Group.NOT_ASSESSED], f"{sizes[Group.NOT_ASSESSED]} not assessed"),
        (to_review, f"{to_review} to review"),
        (len(result.errors), f"{counted(len(result.errors), 'file')} not read"),
    ]
    return [gaps + (f" ({house} against house positions)" if house else ""), *(text for size, text in others if size)]


def title(entry: Entry) -> str:
    citation = entry.finding.citation
    return entry.requirement.title + (f" ({citation})" if citation and citation != entry.requirement.title else "")


def status(entry: Entry) -> str:
    return " · ".join([wording.verdict_name(entry.finding.verdict).capitalize(), *marks(entry)])


def marks(entry: Entry) -> list[str]:
    finding = entry.finding
    is_judged = finding.verdict is not Verdict.NOT_ASSESSED and not finding.ruling
    parts = [
        f"{entry.requirement.severity} severity" if finding.gap else "",
        wording.HOUSE if entry.requirement.house else "",
        f"confidence {wording.percent(finding.confidence)}" if is_judged else "",
        "needs review" if finding.needs_review else "",
    ]
    return list(filter(None, parts))


def reasons(finding: Finding) -> Iterator[Paragraph]:
    if finding.decision:
        yield Paragraph("text", wording.decision_line(finding.decision), "Decision")
    yield Paragraph("text", finding.why)
    yield from (Paragraph("text", f"{wording.value_line(value)}.") for value in finding.values)
    if tried := ", ".join(dict.fromkeys(each.citation or each.requirement for each in finding.exceptions)):
        yield Paragraph("text", tried, "Exceptions tried")
    if finding.question:
        yield Paragraph("text", finding.question, "To find out")


def fix(entry: Entry) -> Iterator[Paragraph]:
    if entry.group in OPEN_GAPS and entry.requirement.fix:
        yield Paragraph("text", entry.requirement.fix, "Suggested wording")


def quotation(evidence: Evidence) -> str:
    return " ".join(f"{evidence.lead_in or ''} “{evidence.quote}”".split())


def account(entry: Entry, result: Result) -> Iterator[Paragraph]:
    """All of a finding but its title."""
    finding, requirement = entry.finding, entry.requirement
    yield Paragraph("status", status(entry))
    if requirement.text and requirement.text != requirement.title:
        yield Paragraph("text", requirement.text, "Requirement")
    yield from reasons(finding)
    for evidence in proof(finding)[:_MOST_QUOTES] or finding.evidence[:1]:
        yield Paragraph("source", source(evidence, result))
        yield Paragraph("quote", quotation(evidence))
    yield from fix(entry)


def source(evidence: Evidence, result: Result) -> str:
    return " · ".join(filter(None, [wording.role_name(evidence), wording.location(evidence, result)]))


def as_text(parts: Iterable[Paragraph]) -> str:
    return "\n".join(map(str, parts))


def _subject(result: Result, groups: dict[Group, list[Entry]], is_scenario: bool) -> Iterator[Paragraph]:
    yield Paragraph("subject", result.subject)
    unreadable = is_unreadable(result)
    yield Paragraph(
        "status", "Not assessed: it could not be read" if unreadable else " · ".join(counts(result, groups))
    )
    yield from (Paragraph("item", text, label) for label, text in wording.notices(result))
    for group, entries in groups.items():
        if unreadable or not entries:
            continue
        yield Paragraph("group", _SCENARIO_REST if is_scenario and group is Group.NO_GAP else group.value)
        for entry in entries:
            if is_raised(entry, result):
                yield Paragraph("finding", title(entry))
                yield from account(entry, result)
        yield from _in_brief([entry for entry in entries if not is_raised(entry, result)], result)


def _in_brief(entries: list[Entry], result: Result) -> Iterator[Paragraph]:
    """Findings that have no evidence and say the same share a line, for a regulation can leave hundreds."""
    alike: dict[tuple[str, int], list[Entry]] = {}
    for number, entry in enumerate(entries):
        finding, cited = entry.finding, proof(entry.finding)
        is_skipped = finding.verdict in (Verdict.NOT_APPLICABLE, Verdict.NOT_ASSESSED, Verdict.INSUFFICIENT)
        parts = [
            status(entry),
            finding.why if is_skipped else wording.location(cited[0], result) if cited else "",
            wording.decision_line(finding.decision) if finding.decision else "",
        ]
        alike.setdefault((" · ".join(filter(None, parts)), -1 if is_skipped else number), []).append(entry)
    for (text, _), own in alike.items():
        if len(own) == 1:
            yield Paragraph("item", text, title(own[0]))
        else:
            yield Paragraph("item", f"{text} {_names(own)}", counted(len(own), "requirement"))


def _names(entries: list[Entry]) -> str:
    """Many rules of a regulation go by their articles."""
    articles = [entry.finding.article or "" for entry in entries]
    if len(entries) > _MOST_TITLES and all(articles):
        return f"By article: {', '.join(dict.fromkeys(articles))}."
    return f"They are: {'; '.join(map(title, entries))}."
