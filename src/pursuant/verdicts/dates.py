"""Holds the date that a document gives for itself to a requirement's `max_age`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from pursuant.documents.document import Passage
from pursuant.findings import Finding, ValueCheck, Verdict
from pursuant.language.quantities import find_quantities
from pursuant.language.words import plain
from pursuant.rulebooks.schema import Requirement
from pursuant.verdicts.finding import cite, with_step

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DAY = r"\b(\d{1,2})(?:st|nd|rd|th)?"
_WRITTEN = re.compile(
    rf"(?i)(?:{_DAY}[ -](?:day )?(?:of )?)?\b({'|'.join(_MONTHS)})[a-z]{{0,6}}\.?(?: {_DAY})?,?[ -](20\d\d)\b"
)
_YEAR_FIRST = re.compile(r"\b(20\d\d)[-/.](\d\d?)[-/.](\d\d?)\b")
_YEAR_LAST = re.compile(r"(?<![\d./-])(\d\d?)[-/.](\d\d?)[-/.](?:20)?(\d\d)\b")
_LABEL = re.compile(
    r"(?i)\b(?:updated?|revised|revision|modified|amended|reviewed|changed|effective|effect|in force|dated?|version"
    r"|published|posted|as of)\b"
)
_ABOUT_ITSELF = re.compile(r"(?i)\blast\b|\b(?:this|our) (?:\w+ ){0,3}(?:policy|notice|statement|document|version)\b")
_LONGEST_LABEL = 60
_RECENT = "a date in the last"


def check_age(requirement: Requirement, finding: Finding, passages: Sequence[Passage], today: date) -> Finding:
    """Turn a finding that passes into a gap if the subject gives no date for itself, or too old a one."""
    if not requirement.max_age or finding.verdict is not Verdict.SATISFIED:
        return finding
    wanted = f"{_RECENT} {requirement.max_age}"
    latest = max(_own_dates(passages), key=lambda dated: dated[0], default=None)
    if latest is None:
        value = ValueCheck(wanted=wanted, found=None, met=None)
        return _as_gap(finding, Verdict.PARTIAL, f"The document gives no date, where {wanted} is wanted.", value)
    day, written, passage = latest
    _, hours = find_quantities(plain(requirement.max_age))[0].extent()
    is_recent = today - day <= timedelta(hours=hours, days=1)
    value = ValueCheck(wanted=wanted, found=written, met=is_recent)
    others = [each for each in finding.evidence if (each.file, each.start) != (passage.file, passage.start)]
    evidence = [cite(passage, "supports" if is_recent else "contradicts"), *others]
    finding = finding.model_copy(update={"evidence": evidence})
    if is_recent:
        return finding.model_copy(update={"values": [*finding.values, value]})
    return _as_gap(finding, Verdict.VIOLATED, f"The document is dated {written}, where {wanted} is wanted.", value)


def can_expire(finding: Finding) -> bool:
    """Check whether a finding passed because of a date that was recent on the day of its audit."""
    return any(value.met and value.wanted.startswith(_RECENT) for value in finding.values)


def _as_gap(finding: Finding, verdict: Verdict, why: str, value: ValueCheck) -> Finding:
    update = {"verdict": verdict, "gap": True, "why": why, "values": [*finding.values, value]}
    return with_step(finding, f"The judge said {finding.verdict}: {finding.why}").model_copy(update=update)


def _own_dates(passages: Sequence[Passage]) -> Iterator[tuple[date, str, Passage]]:
    """Yield the dates under a label such as "Last updated", and those in sentences about the document itself."""
    before = ""
    for passage in passages:
        text = passage.with_lead_in
        is_short = len(text) <= _LONGEST_LABEL
        labelled = _LABEL.search(f"{before} {passage.heading} {text}" if is_short else text)
        if labelled and (is_short or _ABOUT_ITSELF.search(text)):
            yield from ((day, written, passage) for day, written in _dates(passage.text))
        before = text if is_short else ""


def _dates(text: str) -> Iterator[tuple[date, str]]:
    """Yield each date with its words. One that can be read in two ways, as 03/11/2026 can, counts as the earlier."""
    readings = {
        match[0]: [(int(match[4]), _MONTHS.index(match[2].lower()) + 1, int(match[1] or match[3] or 1))]
        for match in _WRITTEN.finditer(text)
    }
    readings |= {match[0]: [(int(match[1]), int(match[2]), int(match[3]))] for match in _YEAR_FIRST.finditer(text)}
    for match in _YEAR_LAST.finditer(text):
        first, second, year = map(int, match.groups())
        readings[match[0]] = sorted([(2000 + year, first, second), (2000 + year, second, first)])
    for written, possible in readings.items():
        for year, month, day in possible:
            with suppress(ValueError):
                yield date(year, month, day), written
                break
