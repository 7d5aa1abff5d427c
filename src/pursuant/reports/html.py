"""One self-contained HTML file, with the findings beside the document."""

from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pursuant.findings import Evidence, Finding, JudgedDocument, Report, Result, RulebookSummary
from pursuant.language.printing import counted, printable
from pursuant.reports import wording
from pursuant.reports.highlights import Highlight, Layout, Tone
from pursuant.reports.reading_order import Entry, Group, grouped, is_unreadable, ordered_evidence, review_count


@dataclass(frozen=True, slots=True)
class _Quote:
    evidence: Evidence
    highlight: Highlight


@dataclass(frozen=True, slots=True)
class _Card:
    id: str
    entry: Entry
    quotes: list[_Quote]


@dataclass(frozen=True, slots=True)
class _Subject:
    id: str
    result: Result
    groups: dict[Group, list[_Card]]
    layouts: list[Layout]

    def shows(self, quote: _Quote) -> bool:
        return any(quote.highlight.id in layout.placed for layout in self.layouts)


def render(report: Report) -> str:
    style = _asset("page.css") + _asset("findings.css") + _asset("document.css") + _asset("print.css")
    script = _asset("report.js")
    subjects = [_subject(f"s{number}", result, report.rulebook) for number, result in enumerate(report.results, 1)]
    template = _environment().get_template("report.html.jinja")
    return template.render(
        report=report, subjects=subjects, style=Markup(style), script=Markup(script), policy=_policy(style, script)
    )


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_without_controls,
    )
    environment.globals.update(
        wording=wording, counted=counted, Group=Group, is_unreadable=is_unreadable, review_count=review_count
    )
    return environment


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _policy(style: str, script: str) -> str:
    """A Content-Security-Policy that allows this one style sheet, this one script and nothing else."""
    style_hash, script_hash = (b64encode(sha256(source.encode()).digest()).decode() for source in (style, script))
    return (
        f"default-src 'none'; style-src 'sha256-{style_hash}'; script-src 'sha256-{script_hash}'; "
        "base-uri 'none'; form-action 'none'"
    )


def _subject(subject_id: str, result: Result, rulebook: RulebookSummary) -> _Subject:
    numbers = {finding.requirement: number for number, finding in enumerate(result.findings, 1)}
    groups = {
        group: [_card(f"{subject_id}-f{numbers[entry.finding.requirement]}", entry) for entry in entries]
        for group, entries in grouped(result, rulebook).items()
    }
    quotes = [quote for cards in groups.values() for card in cards for quote in card.quotes]
    return _Subject(subject_id, result, groups, [_layout(document, quotes) for document in result.documents])


def _card(card_id: str, entry: Entry) -> _Card:
    quotes = [
        _Quote(
            evidence, Highlight(f"{card_id}-q{number}", evidence.start, evidence.end, _tone(entry.finding, evidence))
        )
        for number, evidence in enumerate(ordered_evidence(entry.finding), 1)
    ]
    return _Card(card_id, entry, quotes)


def _tone(finding: Finding, evidence: Evidence) -> Tone:
    if evidence.role == "nearest":
        return "nearest"
    return "gap" if finding.gap else "cited"


def _layout(document: JudgedDocument, quotes: list[_Quote]) -> Layout:
    return Layout(document, [quote.highlight for quote in quotes if quote.evidence.file == document.file])
