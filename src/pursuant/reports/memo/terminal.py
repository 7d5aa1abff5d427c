"""The memo for a terminal. Everything is printed as `Text`, which Rich never reads as markup."""

from rich.console import Console
from rich.text import Text

from pursuant.findings import Report, Verdict
from pursuant.reports.memo.content import SCREENING, Item, Memo
from pursuant.reports.terminal_page import Page, styled
from pursuant.reports.wording import DISCLAIMER, decision_line, percent, rulebook_line

_MOST_FACTS, _MOST_QUOTES = 30, 2


class _Writer:
    def __init__(self, console: Console) -> None:
        self._console = console

    def line(self, text: str, style: str = "", indent: int = 0, marker: str = "") -> None:
        if indent:
            page = Page(self._console, indent + len(marker))
            page.indented(styled(text, style), label=Text(" " * (indent - 2) + marker))
        else:
            Page(self._console).write(styled(text, style))

    def heading(self, text: str, style: str = "bold") -> None:
        self._console.line()
        self.line(text, style)


def show(report: Report, console: Console) -> None:
    page, rulebook = _Writer(console), report.rulebook
    page.line(f"{rulebook.title} · {rulebook_line(rulebook)} · {report.judge} judge")
    for result in report.results:
        memo = Memo.from_result(result, report)
        page.heading(result.subject, "bold underline")
        page.line(memo.summary, "bold red" if memo.infringed else "bold")
        if result.documents:
            _show_memo(page, memo)
    if rulebook.description:
        page.heading(rulebook.description, "dim")
    page.heading(f"{SCREENING} {DISCLAIMER}" if report.judge == "local" else DISCLAIMER, "dim")


def _show_memo(page: _Writer, memo: Memo) -> None:
    for article, items in memo.infringed.items():
        page.heading(article, "bold red")
        for item in items:
            _show_infringement(page, item, memo)
    if memo.arguable:
        page.heading("Arguable", "bold yellow")
    for item in memo.arguable:
        _show_infringement(page, item, memo)
    if memo.result.questions:
        page.heading("Questions that would most change the answer")
    for number, question in enumerate(memo.result.questions, 1):
        page.line(f"{question.question} ({question.citation or question.requirement})", "cyan", 2, f"{number}. ")
    if memo.unknown:
        page.line(f"The scenario also leaves open: {', '.join(memo.unknown)}.", "dim", 2)
    if met := memo.having(Verdict.SATISFIED):
        page.heading("Met")
        for item in met:
            page.line(f"{item.label} {item.rule.title}. {item.finding.why}", "green", 2)
    if memo.decided:
        page.heading("Other decisions")
    for item in memo.decided:
        page.line(f"{item.label} {item.rule.title}", indent=2)
        _show_decision(page, item)
    _show_facts(page, memo)
    page.heading("Out of scope, or not considered")
    for why, articles in memo.left_out:
        page.line(f"{why} In: {', '.join(articles)}.", "dim", 2)


def _show_infringement(page: _Writer, item: Item, memo: Memo) -> None:
    finding = item.finding
    review = " · needs review" if finding.needs_review else ""
    sureness = "" if finding.ruling else f" · {percent(finding.confidence)}{review}"
    page.line(f"{item.label} · {item.rule.title}{sureness}", "bold", 2)
    _show_decision(page, item)
    page.line(f"{item.rule.text} {finding.why}", indent=4)
    for evidence in finding.evidence[:_MOST_QUOTES]:
        page.line(f"“{evidence.quote}”", "italic", 4)
    if finding.exceptions:
        tried = ", ".join(memo.exception_names(item, finding.exceptions))
        page.line(f"Exceptions tried, none shown to hold: {tried}.", "dim", 4)
    if item.rule.fix:
        page.line(f"Fix: {item.rule.fix}", indent=4)


def _show_decision(page: _Writer, item: Item) -> None:
    if item.finding.decision:
        page.line(decision_line(item.finding.decision), "magenta", 4)


def _show_facts(page: _Writer, memo: Memo) -> None:
    facts, linked = memo.result.facts, memo.linked
    page.heading("Facts, and the rules that rest on them")
    shown = facts if len(facts) <= _MOST_FACTS else [each for each in facts if any(i.rests_on(each) for i in linked)]
    shown = shown[:_MOST_FACTS]
    for fact, following in zip(shown, [*shown[1:], None], strict=False):
        page.line(fact.statement, indent=2, marker=f"{fact.status:<9}")
        labels = dict.fromkeys(item.label for item in linked if item.rests_on(fact))
        if labels and not (following and following.evidence == fact.evidence):
            page.line(", ".join(labels), "dim", 11, "→ ")
    if len(shown) < len(facts):
        page.line(f"And {len(facts) - len(shown):,} more. --save-facts writes them all.", "dim", 2)
