"""The report for a terminal: gaps in full, the other findings in a few lines each.

Everything is printed as `Text`, which Rich never reads as markup or emoji codes.
"""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from pursuant.findings import Evidence, Finding, Report, Result, RulebookSummary, ValueCheck, Verdict
from pursuant.language.printing import counted, printable
from pursuant.reports.reading_order import Entry, Group, grouped, is_unreadable, ordered_evidence, review_count
from pursuant.reports.wording import DISCLAIMER, ROLES, location, percent, verdict_name

_WIDEST = 120
_GUTTER = 2 + max(len(verdict) for verdict in Verdict) + 1
_GAP_QUOTES, _GAP_QUOTE_LINES, _SHORT_QUOTE_LINES = 2, 5, 2
_LEAD_IN_WORDS, _HEADING_WORDS = 7, 4
_CUT = " […]"
_VERDICT_STYLES = {Verdict.VIOLATED: "red", Verdict.PARTIAL: "yellow", Verdict.SATISFIED: "green"}
_VALUE_OUTCOMES = {True: "met", False: "not met", None: "not compared"}


def show(report: Report, console: Console, *, with_warnings: bool = False) -> None:
    page = _Page(console)
    rulebook = report.rulebook
    judge = f"{report.judge} judge"
    page.write(_joined([_text(rulebook.title), f"{rulebook.id} {rulebook.version}", rulebook.edition, judge]))
    for result in report.results:
        console.line()
        _show_subject(page, result, rulebook)
    console.line()
    page.write(_text(DISCLAIMER, "dim"))


class _Page:
    """Wraps text beside a gutter. A Rich table would pad each line with spaces, which shows when piped."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._width = min(console.width, _WIDEST)

    def write(self, text: Text) -> None:
        for line in self._wrap(text, self._width):
            self.console.print(line, soft_wrap=True)

    def indented(self, text: Text, *, label: Text | None = None, max_lines: int | None = None) -> None:
        width = max(self._width - _GUTTER, 20)
        lines = self._wrap(text, width)
        if max_lines and len(lines) > max_lines:
            last = self._wrap(lines[max_lines - 1], width - len(_CUT))[0]
            lines[max_lines - 1 :] = [last.append(_CUT, "dim")]
        for number, line in enumerate(lines):
            gutter = Text.assemble("  ", label if label and not number else "")
            gutter.align("left", _GUTTER)
            self.console.print(gutter + line, soft_wrap=True)

    def _wrap(self, text: Text, width: int) -> list[Text]:
        lines = list(text.wrap(self.console, width, overflow="fold"))
        for line in lines:
            line.rstrip()
        return lines


def _show_subject(page: _Page, result: Result, rulebook: RulebookSummary) -> None:
    name = Text(printable(result.subject), "bold underline")
    if is_unreadable(result):
        page.console.print(Text.assemble(name, ": not assessed, it could not be read"), soft_wrap=True)
        return
    groups = grouped(result, rulebook)
    page.console.print(name, soft_wrap=True)
    page.write(_counts(result, groups))
    if result.parties:
        parties = (f"{party} = {', '.join(names) or 'not named'}" for party, names in result.parties.items())
        page.write(_text(f"Parties: {'; '.join(parties)}", "dim"))
    for group, entries in groups.items():
        if entries:
            page.console.line()
            page.write(_text(group.value, "bold"))
        for number, entry in enumerate(entries):
            if number and group is Group.GAPS:
                page.console.line()
            _show_finding(page, entry, result)


def _counts(result: Result, groups: dict[Group, list[Entry]]) -> Text:
    gaps, questions = len(groups[Group.GAPS]), len(groups[Group.QUESTIONS])
    skipped, to_review = len(groups[Group.NOT_ASSESSED]), review_count(result)
    parts = [
        _text(f"{counted(gaps, 'gap')} in {counted(len(result.findings), 'requirement')}", "bold red" if gaps else ""),
        _text(counted(questions, "open question")) if questions else None,
        _text(f"{skipped} not assessed") if skipped else None,
        _text(f"{to_review} to review", "yellow") if to_review else None,
        _text(f"{counted(len(result.errors), 'file')} not read", "red") if result.errors else None,
    ]
    return _joined(parts)


def _show_finding(page: _Page, entry: Entry, result: Result) -> None:
    finding = entry.finding
    style = _VERDICT_STYLES.get(finding.verdict, "red" if finding.gap else "")
    page.indented(_headline(entry), label=_text(verdict_name(finding.verdict), style))
    if finding.gap or finding.verdict in (Verdict.NOT_APPLICABLE, Verdict.NOT_ASSESSED, Verdict.INSUFFICIENT):
        page.indented(_text(finding.why))
    for value in finding.values:
        page.indented(_value(value))
    if finding.question:
        page.indented(Text.assemble(("Ask: ", "cyan"), _text(finding.question)))
    if finding.gap:
        _show_gap_quotes(page, finding, result)
    elif proof := _proof(finding):
        _show_short_quote(page, proof[0], result)


def _show_gap_quotes(page: _Page, finding: Finding, result: Result) -> None:
    proof = _proof(finding)
    for evidence in proof[:_GAP_QUOTES]:
        page.indented(_joined([ROLES[evidence.role], location(evidence, result)]))
        if evidence.lead_in:
            page.indented(_text(evidence.lead_in, "dim italic"), max_lines=_SHORT_QUOTE_LINES)
        page.indented(_text(f"“{evidence.quote}”", "italic"), max_lines=_GAP_QUOTE_LINES)
    if finding.evidence and not proof:
        _show_short_quote(page, finding.evidence[0], result)


def _show_short_quote(page: _Page, evidence: Evidence, result: Result) -> None:
    """The heading and the lead-in are cut down, to leave room for the quote."""
    heading = "" if evidence.clause else _first_words(evidence.heading, _HEADING_WORDS)
    place = location(evidence.model_copy(update={"heading": heading}), result)
    role = ROLES[evidence.role] if evidence.role != "supports" else None
    quote = f"{_first_words(evidence.lead_in, _LEAD_IN_WORDS)} “{evidence.quote}”"
    page.indented(_joined([role, place, quote]), max_lines=_SHORT_QUOTE_LINES)


def _proof(finding: Finding) -> list[Evidence]:
    return [evidence for evidence in ordered_evidence(finding) if evidence.role != "nearest"]


def _headline(entry: Entry) -> Text:
    finding = entry.finding
    return _joined(
        [
            _text(entry.requirement.title, "bold" if finding.gap else ""),
            finding.citation,
            f"{entry.requirement.severity} severity" if finding.gap else None,
            percent(finding.confidence) if finding.verdict is not Verdict.NOT_ASSESSED else None,
            _text("needs review", "yellow") if finding.needs_review else None,
        ]
    )


def _value(value: ValueCheck) -> Text:
    outcome = f" ({_VALUE_OUTCOMES[value.met]})" if value.found else ""
    return Text.assemble(
        "Found ", _text(value.found or "no value", "bold"), ", wanted ", _text(value.wanted, "bold"), outcome
    )


def _first_words(text: str | None, count: int) -> str:
    words = (text or "").split()
    return " ".join(words[:count]) + (_CUT if len(words) > count else "")


def _joined(parts: Iterable[Text | str | None]) -> Text:
    """Parts that are plain strings are dimmed, and empty ones are left out."""
    texts = (_text(part, "dim") if isinstance(part, str) else part for part in parts if part)
    return Text(" · ").join(texts)


def _text(text: str, style: str = "") -> Text:
    return Text(" ".join(printable(text).split()), style)
