"""A report cut down to what the other party to a document may be sent."""

from pursuant.findings import Finding, Report, Result
from pursuant.reports.reading_order import OPEN_GAPS, entries

_FOUND_BY_REVIEWER = "Found by the reviewer."


def only_open_gaps(report: Report) -> Report:
    """Reviewers' names and notes, accepted risks and the positions that are met would all weaken a negotiation."""
    results = [_cut_down(result, report) for result in report.results]
    left = {finding.requirement for result in results for finding in result.findings}
    requirements = [each for each in report.rulebook.requirements if each.id in left]
    rulebook = report.rulebook.model_copy(update={"requirements": requirements})
    return report.model_copy(update={"rulebook": rulebook, "results": results})


def _cut_down(result: Result, report: Report) -> Result:
    judged = {finding.requirement: finding for finding in result.findings}
    gaps = [entry.finding for entry in entries(result, report.rulebook) if entry.group in OPEN_GAPS]
    findings = [_unsigned(gap, judged[gap.requirement]) for gap in gaps]
    left = {finding.requirement for finding in findings}
    articles = [each for each in result.articles if each.requirement in left]
    return result.model_copy(update={"findings": findings, "articles": articles, "questions": []})


def _unsigned(standing: Finding, judged: Finding) -> Finding:
    if standing.verdict is judged.verdict:
        return standing.model_copy(update={"decision": None})
    # The judge's reason and quotes were for another verdict.
    evidence = judged.ruling.evidence if judged.ruling else []
    update = {"decision": None, "why": _FOUND_BY_REVIEWER, "evidence": evidence, "confidence": 1.0}
    return standing.model_copy(update=update)
