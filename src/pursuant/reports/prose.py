"""A report as a list of paragraphs. The Word memo and Markdown set it, and other formats take single findings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pursuant.findings import Evidence, Finding, Report, Result, Verdict
from pursuant.language.printing import counted
from pursuant.reports import outgoing, wording
from pursuant.reports.reading_order import (
    OPEN_GAPS,
    Group,
    ReportEntry,
    grouped,
    is_raised,
    is_unreadable,
    ordered_proof,
    review_count,
)

Kind = Literal["title", "subject", "group", "finding", "status", "text", "source", "quote", "item"]
_MOST_QUOTES, _MOST_TITLES = 3, 12


@dataclass(frozen=True, slots=True)
class Paragraph:
    kind: Kind
    text: str
    label: str = ""

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


def paragraphs(report: Report) -> Iterator[Paragraph]:
    if outgoing.is_outgoing(report):
        yield from _list_of_gaps(report)
        return
    yield Paragraph("title", report.rulebook.title)
    yield Paragraph("item", wording.rulebook_line(report.rulebook), "Rulebook")
    yield Paragraph("item", wording.judge_line(report), "Judge")
    yield from (Paragraph("item", warning, "Warning") for warning in report.warnings)
    yield Paragraph("source", wording.DISCLAIMER)
    for result in report.results:
        yield from _subject(result, grouped(result, report.rulebook))


def counts(result: Result, groups: dict[Group, list[ReportEntry]]) -> list[str]:
    """Count a subject's findings in words, starting with its gaps."""
    sizes = {group: len(entries) for group, entries in groups.items()}
    gaps = (
        f"{counted(sum(sizes[group] for group in OPEN_GAPS), 'gap')} in {counted(len(result.findings), 'requirement')}"
    )
    house, to_review = sizes[Group.HOUSE_GAPS], review_count(result)
    others = [
        (sizes[Group.WALK_AWAY], counted(sizes[Group.WALK_AWAY], "walk-away point")),
        (sizes[Group.FALLBACKS], f"{counted(sizes[Group.FALLBACKS], 'fallback')} reached"),
        (sizes[Group.ACCEPTED], counted(sizes[Group.ACCEPTED], "accepted risk")),
        (sizes[Group.QUESTIONS], counted(sizes[Group.QUESTIONS], "open question")),
        (sizes[Group.NOT_ASSESSED], f"{sizes[Group.NOT_ASSESSED]} not assessed"),
        (to_review, f"{to_review} to review"),
        (len(result.errors), f"{counted(len(result.errors), 'file')} not read"),
    ]
    return [gaps + (f" ({house} against house positions)" if house else ""), *(text for size, text in others if size)]


def title(entry: ReportEntry) -> str:
    citation = entry.finding.citation
    return entry.requirement.title + (f" ({citation})" if citation and citation != entry.requirement.title else "")


def status(entry: ReportEntry, *, with_attributes: bool = True) -> str:
    verdict = wording.standing_name(entry.finding).capitalize()
    return " · ".join([verdict, *marks(entry, with_attributes=with_attributes)])


def marks(entry: ReportEntry, *, with_attributes: bool = True) -> list[str]:
    finding = entry.finding
    if finding.trace.method == wording.WITHHELD:
        return []
    parts = [
        f"{entry.requirement.severity} severity" if finding.gap else "",
        wording.HOUSE if entry.requirement.house else "",
        f"confidence {wording.percent(finding.confidence)}" if wording.is_scored(finding) else "",
        "needs review" if finding.needs_review else "",
        *(f"{label}: {text}" for label, text in wording.attributes(entry.requirement).items() if with_attributes),
    ]
    return list(filter(None, parts))


def reasons(finding: Finding) -> Iterator[Paragraph]:
    if finding.decision:
        yield Paragraph("text", wording.decision_line(finding.decision), "Decision")
    yield Paragraph("text", finding.why)
    yield from (Paragraph("text", f"{wording.value_line(value, finding.why)}.") for value in finding.values)
    if tried := ", ".join(dict.fromkeys(each.citation or each.requirement for each in finding.exceptions)):
        yield Paragraph("text", tried, "Exceptions tried")
    if finding.question:
        yield Paragraph("text", finding.question, "To find out")


def demand(entry: ReportEntry) -> Iterator[Paragraph]:
    """Give the requirement's wording, unless its title says it all."""
    if entry.requirement.text and entry.requirement.text != entry.requirement.title:
        yield Paragraph("text", entry.requirement.text, "Requirement")


def tiers(entry: ReportEntry) -> Iterator[Paragraph]:
    """List a position's fallbacks and its walk-away point."""
    for number, text in enumerate(entry.requirement.fallbacks, 1):
        yield Paragraph("text", text, f"Fallback {number}")
    if entry.requirement.walk_away:
        yield Paragraph("text", entry.requirement.walk_away, "Walk-away point")


def fix(entry: ReportEntry) -> Iterator[Paragraph]:
    if entry.group in OPEN_GAPS and entry.requirement.fix:
        yield Paragraph("text", entry.requirement.fix, "Suggested wording")


def quotation(evidence: Evidence) -> str:
    return " ".join(f"{evidence.lead_in or ''} “{evidence.quote}”".split())


def account(entry: ReportEntry, result: Result) -> Iterator[Paragraph]:
    """Describe a finding in full, without its title."""
    finding = entry.finding
    yield Paragraph("status", status(entry))
    yield from demand(entry)
    yield from tiers(entry)
    yield from reasons(finding)
    for evidence in ordered_proof(finding)[:_MOST_QUOTES] or finding.evidence[:1]:
        yield Paragraph("source", source(evidence, result))
        yield Paragraph("quote", quotation(evidence))
    yield from fix(entry)


def source(evidence: Evidence, result: Result) -> str:
    return " · ".join(filter(None, [wording.role_name(evidence), wording.location(evidence, result)]))


def as_text(parts: Iterable[Paragraph]) -> str:
    return "\n".join(map(str, parts))


def _list_of_gaps(report: Report) -> Iterator[Paragraph]:
    yield Paragraph("title", report.rulebook.title)
    if report.rulebook.edition:
        yield Paragraph("source", report.rulebook.edition, "Citations are of")
    for result in report.results:
        if len(report.results) > 1:
            yield Paragraph("subject", result.subject)
        gaps = outgoing.open_gaps(result, report.rulebook)
        yield Paragraph("text", f"We have {counted(len(gaps), 'point') if gaps else 'no points'} to raise.")
        yield from (Paragraph("text", name, "Please send") for name in result.ask_for)
        for number, entry in enumerate(gaps, 1):
            yield Paragraph("finding", f"{number}. {title(entry)}")
            yield from demand(entry)
            for evidence in entry.finding.evidence:
                if place := wording.location(evidence, result):
                    yield Paragraph("source", place)
                yield Paragraph("quote", quotation(evidence))
                yield Paragraph("text", outgoing.reason_at(entry.finding, evidence))
            if not entry.finding.evidence:
                yield Paragraph("text", entry.finding.why)
            yield from fix(entry)
    # Without it, a list that is saved beside their next version would be judged as part of it.
    yield Paragraph("source", wording.DISCLAIMER)


def _subject(result: Result, groups: dict[Group, list[ReportEntry]]) -> Iterator[Paragraph]:
    yield Paragraph("subject", result.subject)
    unreadable = is_unreadable(result)
    yield Paragraph(
        "status", "Not assessed: it could not be read" if unreadable else " · ".join(counts(result, groups))
    )
    if result.side:
        yield Paragraph("item", result.side, "We are")
    yield from (Paragraph("item", text, label) for label, text in wording.notices(result))
    for group, entries in groups.items():
        if unreadable or not entries:
            continue
        yield Paragraph("group", group.value)
        brief = []
        for entry in entries:
            if is_raised(entry, result) or group is Group.FALLBACKS:
                yield Paragraph("finding", title(entry))
                yield from account(entry, result)
            else:
                brief.append(entry)
        yield from _in_brief(brief, result)


def _in_brief(entries: list[ReportEntry], result: Result) -> Iterator[Paragraph]:
    """Give each finding a line. Skipped ones that say the same share one, since a regulation can leave hundreds."""
    alike: dict[tuple[str, int], list[ReportEntry]] = {}
    for number, entry in enumerate(entries):
        finding, cited = entry.finding, ordered_proof(entry.finding)
        is_skipped = finding.verdict in (Verdict.NOT_APPLICABLE, Verdict.NOT_ASSESSED, Verdict.INSUFFICIENT)
        parts = [
            status(entry, with_attributes=not is_skipped),
            finding.why if is_skipped else wording.location(cited[0], result) if cited else "",
            wording.decision_line(finding.decision) if finding.decision else "",
            *(f"{wording.value_line(value)}." for value in finding.values),
            *([] if is_skipped else map(str, demand(entry))),
        ]
        alike.setdefault((" · ".join(filter(None, parts)), -1 if is_skipped else number), []).append(entry)
    for (text, _), own in alike.items():
        if len(own) == 1:
            yield Paragraph("item", text, title(own[0]))
        else:
            yield Paragraph("item", f"{text} {_names(own)}", counted(len(own), "requirement"))


def _names(entries: list[ReportEntry]) -> str:
    """Name requirements by title or, if there are many, by article."""
    articles = [entry.finding.article or "" for entry in entries]
    if len(entries) > _MOST_TITLES and all(articles):
        return f"By article: {', '.join(dict.fromkeys(articles))}."
    return f"They are: {'; '.join(map(title, entries))}."
