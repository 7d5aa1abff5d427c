"""A report cut down to what the other party to a document may be sent.

Each record is built anew from the few fields that may leave, so a field that is added later stays private.
"""

import re
from collections.abc import Iterator
from pathlib import PureWindowsPath

from pursuant.documents.drafts import without_notes_and_unticked
from pursuant.findings import Evidence, Finding, Report, RequirementSummary, Result, RulebookSummary, Trace, Verdict
from pursuant.language.printing import counted
from pursuant.language.sides import other_role, sided_wording, with_sides
from pursuant.language.terms import in_own_terms
from pursuant.language.words import plain
from pursuant.language.working_notes import sentences_about, without_working_notes
from pursuant.reports import wording
from pursuant.reports.reading_order import OPEN_GAPS, ReportEntry, at_fault, entries

TITLE = "Points to resolve"
_ONE_DOCUMENT = "the document"
_MISSING = "We found no clause that provides for this."
_UNMET = "This requirement is not met."
_GOES_AGAINST = "This clause goes against the requirement."
_FALLS_SHORT = "This clause meets the requirement only in part."
_QUOTED_WORDS, _ECHO_FROM = re.compile(r': "(.+?)(?: …)?"\.$'), 0.8
_WORDS = re.compile(r"\S+(?:\s{1,2}\S+)*")


def only_open_gaps(report: Report) -> Report:
    """Keep each open gap's requirement, clauses, reason and suggested wording, and nothing else."""
    if is_outgoing(report):
        return report
    is_alone, results = len(report.results) == 1, []
    requirements: dict[str, RequirementSummary] = {}
    for result in report.results:
        # Subjects share their requirements, so only one that is alone can have them in its own terms.
        gaps = open_gaps(result if is_alone else result.model_copy(update={"parties": {}}), report.rulebook)
        requirements |= {gap.requirement.id: gap.requirement for gap in gaps}
        names = public_names(result, is_alone=is_alone)
        findings = [_with_names(gap.finding, names) for gap in gaps]
        subject = " + ".join(names.values()) or _ONE_DOCUMENT
        results.append(Result(subject=subject, findings=findings, ask_for=result.ask_for))
    rulebook = RulebookSummary(
        id="gaps", version="1", title=TITLE, edition=report.rulebook.edition, requirements=list(requirements.values())
    )
    return Report(rulebook=rulebook, judge=wording.WITHHELD, results=results)


def is_outgoing(report: Report) -> bool:
    return report.judge == wording.WITHHELD


def open_gaps(result: Result, rulebook: RulebookSummary) -> list[ReportEntry]:
    """List a subject's open gaps as the other party may see them. Their order does not tell which matter most."""
    judged = {finding.requirement: finding for finding in result.findings}
    found = {entry.requirement.id: entry for entry in entries(result, rulebook) if entry.group in OPEN_GAPS}
    return [
        ReportEntry(_public_finding(found[name].finding, finding), _public_requirement(found[name].requirement, result))
        for name, finding in judged.items()
        if name in found
    ]


def reason_at(finding: Finding, evidence: Evidence) -> str:
    """Say what is wrong with one of a gap's clauses, and nothing about its other clauses."""
    said = _without_echo(
        sentences_about(finding.why, evidence.clause, is_main=evidence == finding.evidence[0]), finding
    )
    broken = [each for each in finding.values if each.found and each.met is False and each.found in evidence.quote]
    said = said or [f"This clause says {each.found}, where {each.wanted} is wanted." for each in broken]
    is_against = evidence.role == "contradicts" or (finding.verdict is Verdict.VIOLATED and evidence.role != "limits")
    said = said or [_GOES_AGAINST if is_against else _FALLS_SHORT]
    is_house = any(each.house and each.wanted in " ".join(said) for each in finding.values)
    return " ".join([*said, wording.OUR_LIMIT] if is_house else said)


def public_names(result: Result, *, is_alone: bool = True) -> dict[str, str]:
    """Name each file without its folder. A file that is alone needs no name, and its name may be our own."""
    cited = (each.file for finding in result.findings for each in finding.evidence)
    files = list(dict.fromkeys([*(document.file for document in result.documents), *cited]))
    return {file: _ONE_DOCUMENT if is_alone and not files[1:] else PureWindowsPath(file).name for file in files}


def cautions(report: Report, *, to_other_party: bool) -> Iterator[str]:
    """Say what the sender should settle before an export is used."""
    findings = [entry for result in report.results for entry in entries(result, report.rulebook)]
    if reopened := [each for each in findings if each.finding.decision and not each.finding.ruling]:
        yield f"{counted(len(reopened), 'decision')} reopened and not made again: {_titles(reopened)}."
    if not to_other_party or is_outgoing(report):
        return
    if undecided := [each for each in findings if each.group in OPEN_GAPS and not each.finding.decision]:
        yield f"{counted(len(undecided), 'gap')} that no reviewer has decided will be sent: {_titles(undecided)}."
    unsettled = (Verdict.INSUFFICIENT, Verdict.NOT_ASSESSED)
    if left_out := [each for each in findings if each.finding.verdict in unsettled and not each.finding.gap]:
        yield f"{counted(len(left_out), 'requirement')} without a verdict will not be sent: {_titles(left_out)}."
    if len(report.results) > 1:
        yield f"This holds the gaps of {len(report.results):,} subjects. Export one subject for each party."


def _without_echo(sentences: list[str], finding: Finding) -> list[str]:
    """Drop a sentence that quotes most of a clause again, since the clause stands right above it."""
    quotes = [plain(each.quote) for each in finding.evidence]

    def echoes(sentence: str) -> bool:
        words = plain(match[1]) if (match := _QUOTED_WORDS.search(sentence)) else ""
        return any(words in quote and len(words) >= _ECHO_FROM * len(quote) for quote in quotes)

    return [each for each in sentences if not echoes(each)]


def _titles(found: list[ReportEntry], most: int = 5) -> str:
    titles = list(dict.fromkeys(each.requirement.title.rstrip(".") for each in found))
    return "; ".join(titles[:most]) + (f"; and {len(titles) - most:,} more" if titles[most:] else "")


def _public_requirement(requirement: RequirementSummary, result: Result) -> RequirementSummary:
    text, fix = without_working_notes(requirement.text), without_working_notes(requirement.fix or "")
    if side := result.side if result.side in result.parties else None:
        text = with_sides(text, f"the {side}", f"the {other_role(side, result.parties)}")
    fix = sided_wording(fix, side, result.parties)
    if fix and result.parties and (theirs := "\n".join(document.text for document in result.documents).strip()):
        fix = in_own_terms(fix, result.parties, theirs)
    return RequirementSummary(
        id=requirement.id,
        title=without_working_notes(requirement.title) or text or requirement.id,
        text=text,
        fix=fix or None,
        aliases=requirement.aliases,
    )


def _public_finding(standing: Finding, judged: Finding) -> Finding:
    if standing.verdict is not judged.verdict:
        # The judge's reason and quotes were for another verdict, and the reviewer's note is ours.
        chosen = judged.decision.evidence if judged.decision else []
        standing = standing.model_copy(update={"why": "", "evidence": chosen})
    evidence = [clean for each in at_fault(standing) if (clean := _public_evidence(each))]
    finding = Finding(
        requirement=standing.requirement,
        citation=standing.citation,
        article=standing.article,
        verdict=standing.verdict,
        gap=True,
        confidence=1.0,
        needs_review=False,
        why=standing.why,
        evidence=evidence,
        values=[value for value in standing.values if value.met is not True],
        trace=Trace(method=wording.WITHHELD),
    )
    named = (sentence for each in evidence for sentence in sentences_about(finding.why, each.clause, is_main=False))
    said = [*sentences_about(finding.why, evidence[0].clause, is_main=True), *named] if evidence else []
    absent = _MISSING if finding.verdict is Verdict.UNADDRESSED else _UNMET
    why = " ".join(dict.fromkeys(_without_echo(said, finding))) or (
        reason_at(finding, evidence[0]) if evidence else absent
    )
    return finding.model_copy(update={"why": why})


def _public_evidence(evidence: Evidence) -> Evidence | None:
    """Shorten a quote that runs into a drafting note to its longest part without one."""
    start, end = 0, len(evidence.quote)
    if (cleaned := without_notes_and_unticked(evidence.quote)) != evidence.quote:
        if not cleaned.strip():
            return None
        start, end = max(_WORDS.finditer(cleaned), key=lambda part: len(part[0])).span()
    heading, lead_in = (
        " ".join(without_notes_and_unticked(text or "").split()) or None
        for text in (evidence.heading, evidence.lead_in)
    )
    place = evidence.model_dump(include={"file", "role", "page", "end_page", "page_label", "clause", "locator"})
    span = {"quote": evidence.quote[start:end], "start": evidence.start + start, "end": evidence.start + end}
    return Evidence.model_validate(place | span | {"heading": heading, "lead_in": lead_in})


def _with_names(finding: Finding, names: dict[str, str]) -> Finding:
    evidence = [each.model_copy(update={"file": names.get(each.file, _ONE_DOCUMENT)}) for each in finding.evidence]
    return finding.model_copy(update={"evidence": evidence})
