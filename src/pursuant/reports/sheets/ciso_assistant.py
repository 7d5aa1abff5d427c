"""The sheet that CISO Assistant imports as an audit: one row a requirement."""

from collections.abc import Iterator

from pursuant.findings import Report, RequirementSummary, Result, Verdict
from pursuant.reports import prose, wording
from pursuant.reports.matrix import Matrix
from pursuant.reports.reading_order import Entry, Group
from pursuant.reports.sheets.book import BODY, HEADER, Book, Styled

_WIDTHS = {"urn": 48, "assessable": 12, "ref_id": 22, "name": 36, "compliance_result": 20, "observations": 110}
# Left empty. Some releases of the importer take a missing column for a filled one.
_WIDTHS |= dict.fromkeys(["requirement_progress", "score", "implementation_score", "documentation_score"], 22)
_ALIAS = "ciso-assistant:"
_WORST_FIRST = ["non_compliant", "partially_compliant", "not_assessed", "compliant", "not_applicable"]


def render(report: Report) -> bytes:
    book = Book()
    book.add_sheet("Audit", list(_WIDTHS.values()), _rows(report))
    return book.content()


def _rows(report: Report) -> Iterator[list[Styled]]:
    """An audit there has one result for a requirement, so several subjects get the worst of theirs."""
    yield [(name, HEADER) for name in _WIDTHS]
    matrix = Matrix.from_report(report)
    for requirement in matrix.columns:
        cells = [(row.cells[requirement.id], row.result) for row in matrix.rows if requirement.id in row.cells]
        cells.sort(key=lambda cell: _WORST_FIRST.index(_compliance(cell[0])))
        heading = [wording.rulebook_line(report.rulebook), *(f"Warning: {warning}" for warning in report.warnings)]
        observations = "\n\n".join(["\n".join(heading), *(_observation(*cell) for cell in cells)])
        # The importer prefers `ref_id` and never falls back, so the rulebook's own id must not hide the URN.
        urn = _urn(requirement)
        texts = [urn, "true", "" if urn else requirement.id, requirement.title, _compliance(cells[0][0]), observations]
        yield [(text, BODY) for text in texts]


def _urn(requirement: RequirementSummary) -> str:
    return next((alias.removeprefix(_ALIAS) for alias in requirement.aliases if alias.startswith(_ALIAS)), "")


def _compliance(entry: Entry) -> str:
    verdict = entry.finding.verdict
    if entry.finding.gap:
        return "partially_compliant" if verdict is Verdict.PARTIAL else "non_compliant"
    if entry.group is not Group.NO_GAP:
        return "not_assessed"
    return "not_applicable" if verdict is Verdict.NOT_APPLICABLE else "compliant"


def _observation(entry: Entry, result: Result) -> str:
    notices = (f"{label}: {text}" for label, text in wording.notices(result))
    return "\n".join([result.subject, prose.as_text(prose.account(entry, result)), *notices])
