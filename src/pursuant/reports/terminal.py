"""The report for a terminal: gaps in full, the other findings in a few lines each."""

from rich.console import Console
from rich.text import Text

from pursuant.findings import Evidence, Finding, Report, Result, RulebookSummary, Verdict
from pursuant.language.printing import printable
from pursuant.reports import outgoing, prose
from pursuant.reports.memo import terminal as memo
from pursuant.reports.reading_order import OPEN_GAPS, Group, ReportEntry, grouped, is_unreadable, ordered_proof
from pursuant.reports.terminal_page import CUT, TerminalPage, captured, joined, styled
from pursuant.reports.wording import (
    DISCLAIMER,
    HOUSE,
    attributes,
    decision_line,
    is_scored,
    location,
    notices,
    percent,
    role_name,
    standing_name,
    value_line,
)

_GAP_QUOTES, _GAP_QUOTE_LINES, _SHORT_QUOTE_LINES = 2, 5, 2
_LEAD_IN_WORDS, _HEADING_WORDS = 7, 4
_VERDICT_STYLES = {Verdict.VIOLATED: "red", Verdict.PARTIAL: "yellow", Verdict.SATISFIED: "green"}


def render(report: Report) -> str:
    return captured(lambda console: show(report, console, with_warnings=True))


def show(report: Report, console: Console, *, with_warnings: bool = False) -> None:
    """Print a report. Leave warnings and errors out where the user has seen them on standard error."""
    page = TerminalPage(console)
    if outgoing.is_outgoing(report):
        for part in prose.paragraphs(report):
            if part.kind in ("subject", "finding") or part.text == DISCLAIMER:
                console.line()
            page.write(styled(str(part), "bold" if part.kind in ("title", "subject", "finding") else ""))
        return
    if report.kind == "assess":
        if with_warnings:
            page.notices(("Warning", warning) for warning in report.warnings)
            page.notices((label, f"{each.subject}: {text}") for each in report.results for label, text in notices(each))
        memo.show(report, console)
        return
    rulebook = report.rulebook
    judge = f"{report.judge} judge"
    page.write(joined([styled(rulebook.title), f"{rulebook.id} {rulebook.version}", rulebook.edition, judge]))
    page.notices(("Warning", warning) for warning in report.warnings if with_warnings)
    for result in report.results:
        console.line()
        said = result.model_copy(update={"errors": [], "warnings": []})
        _show_subject(page, result, rulebook, notices(result if with_warnings else said))
    console.line()
    page.write(styled(DISCLAIMER, "dim"))


def _show_subject(page: TerminalPage, result: Result, rulebook: RulebookSummary, notes: list[tuple[str, str]]) -> None:
    name = Text(printable(result.subject), "bold underline")
    if is_unreadable(result):
        page.console.print(Text.assemble(name, ": not assessed, it could not be read"), soft_wrap=True)
        page.notices(notes)
        return
    groups = grouped(result, rulebook)
    page.console.print(name, soft_wrap=True)
    gaps, *others = prose.counts(result, groups)
    has_gaps = any(groups[group] for group in OPEN_GAPS)
    page.write(joined([styled(gaps, "bold red" if has_gaps else ""), *(styled(text, "yellow") for text in others)]))
    if result.parties:
        parties = (f"{party} = {', '.join(names) or 'not named'}" for party, names in result.parties.items())
        page.write(styled(f"Parties: {'; '.join(parties)}", "dim"))
    if result.side:
        page.write(styled(f"We are: {result.side}", "dim"))
    page.notices(notes)
    for group, entries in groups.items():
        if entries:
            page.console.line()
            page.write(styled(group.value, "bold"))
        for number, entry in enumerate(entries):
            if number and entry.finding.gap:
                page.console.line()
            _show_finding(page, entry, result)


def _show_finding(page: TerminalPage, entry: ReportEntry, result: Result) -> None:
    finding = entry.finding
    style = _VERDICT_STYLES.get(finding.verdict, "red" if finding.gap else "")
    page.indented(_headline(entry), label=styled(standing_name(finding), style))
    is_short = finding.gap or entry.group is Group.FALLBACKS
    for part in [*prose.demand(entry), *prose.tiers(entry)] if is_short else ():
        page.indented(styled(str(part), "dim"), max_lines=_GAP_QUOTE_LINES)
    if finding.decision:
        page.indented(styled(decision_line(finding.decision), "magenta"))
    if is_short or finding.verdict in (Verdict.NOT_APPLICABLE, Verdict.NOT_ASSESSED, Verdict.INSUFFICIENT):
        page.indented(styled(finding.why))
    for value in finding.values:
        page.indented(styled(value_line(value, finding.why)))
    if finding.question:
        page.indented(Text.assemble(("Ask: ", "cyan"), styled(finding.question)))
    if finding.gap:
        _show_gap_quotes(page, finding, result)
    elif cited := ordered_proof(finding):
        _show_short_quote(page, cited[0], result)


def _show_gap_quotes(page: TerminalPage, finding: Finding, result: Result) -> None:
    cited = ordered_proof(finding)
    for evidence in cited[:_GAP_QUOTES]:
        page.indented(joined([role_name(evidence), location(evidence, result)]))
        if evidence.lead_in:
            page.indented(styled(evidence.lead_in, "dim italic"), max_lines=_SHORT_QUOTE_LINES)
        page.indented(styled(f"“{evidence.quote}”", "italic"), max_lines=_GAP_QUOTE_LINES)
    if finding.evidence and not cited:
        _show_short_quote(page, finding.evidence[0], result)


def _show_short_quote(page: TerminalPage, evidence: Evidence, result: Result) -> None:
    """Print a quote in two lines, with its heading and lead-in shortened."""
    heading = "" if evidence.clause else _first_words(evidence.heading, _HEADING_WORDS)
    place = location(evidence.model_copy(update={"heading": heading}), result)
    role = role_name(evidence) if evidence.role != "supports" else None
    quote = f"{_first_words(evidence.lead_in, _LEAD_IN_WORDS)} “{evidence.quote}”"
    page.indented(joined([role, place, quote]), max_lines=_SHORT_QUOTE_LINES)


def _headline(entry: ReportEntry) -> Text:
    finding = entry.finding
    return joined(
        [
            styled(entry.requirement.title, "bold" if finding.gap else ""),
            finding.citation,
            styled(HOUSE, "magenta") if entry.requirement.house else None,
            f"{entry.requirement.severity} severity" if finding.gap else None,
            percent(finding.confidence) if is_scored(finding) else None,
            styled("needs review", "yellow") if finding.needs_review else None,
            *(f"{label}: {text}" for label, text in attributes(entry.requirement).items()),
        ]
    )


def _first_words(text: str | None, count: int) -> str:
    words = (text or "").split()
    return " ".join(words[:count]) + (CUT if len(words) > count else "")
