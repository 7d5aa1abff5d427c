"""Removes running headers, footers and page numbers, and learns the printed page labels from them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pursuant.documents.readers.pdf.model import PdfPage, PdfSheet, TextRun, bands_of, merge
from pursuant.documents.readers.pdf.wording import FIELD_LABEL, MARKER, ends_sentence, starts_lower

# Shares of the page's height.
_EDGE, _MARGIN = 0.16, 0.075
_MOST_LINES = 4
_TITLE = 1.15  # times the size of the body
_DIGITS = re.compile(r"\d{1,6}")
_BARE_NUMBER = re.compile(r"[-–—\[ ]*(\d{1,3}|[ivx]{1,5}|[A-Z]-\d{1,2})(?: ?(?:/|of) ?\d{1,4})?[-–—\] ]*")
_NAMED_NUMBER = re.compile(
    r"(?:^|[|•·–—-] )(?:page|p\.|seite|página|pagina) (\d{1,4})(?: ?(?:/|of|von|de|sur) ?\d+)?(?:$| [|•·–—-])"
    r"|\bpage (\d{1,4}) of \d+$",
    re.IGNORECASE,
)
_DIVISION = re.compile(r"(?:article|section|clause|schedule|annex|appendix|exhibit|part|chapter|table) \d", re.I)


@dataclass(slots=True, eq=False)
class _EdgeLine:
    """A line near the top or bottom of a page, with white space between it and the body."""

    page: PdfPage
    sheet: PdfSheet
    runs: list[TextRun]
    line: TextRun
    depth: float
    """The distance from the top edge, or, as a negative number, from the bottom edge."""
    outer: "_EdgeLine | None"

    @property
    def in_margin(self) -> bool:
        return abs(self.depth) < _MARGIN * max(self.sheet.height, self.sheet.width)


def strip_furniture(pages: list[PdfPage], body_size: float) -> None:
    candidates = [found for page in pages for sheet in page.sheets for found in _candidates(page, sheet)]
    candidates = [candidate for candidate in candidates if not _reads_as_body(candidate, body_size)]
    repeated = _repeated(candidates, len(pages), body_size)
    places = Counter(_place(candidate) for candidate in repeated)
    removed: dict[_EdgeLine, None] = {}
    for candidate in candidates:
        if candidate.outer and candidate.outer not in removed:
            continue
        # A header that names the current chapter does not repeat, but stands where the others do.
        usual_place = candidate.in_margin and places[_place(candidate)] >= max(2, len(pages) / 2)
        if candidate not in repeated and not usual_place and not _printed_number(candidate):
            if not _is_marginal(candidate, body_size):
                continue
            candidate.page.notes.append(candidate.line.text)
        removed[candidate] = None
        candidate.sheet.runs = [run for run in candidate.sheet.runs if run not in candidate.runs]
    _label_pages(list(removed))


def _candidates(page: PdfPage, sheet: PdfSheet) -> Iterator[_EdgeLine]:
    bands = bands_of(sheet.runs)
    for inwards, edge in ((bands, 0.0), (bands[::-1], sheet.height)):
        outer = None
        for band in inwards[: _lines_apart(inwards, edge, sheet.height)]:
            line = merge(band)
            outer = _EdgeLine(page, sheet, band, line, line.baseline - edge, outer)
            yield outer


def _lines_apart(bands: list[list[TextRun]], edge: float, height: float) -> int:
    """Count how many lines, counted from an edge, stand clear of the rest."""
    count = 0
    for index, (run, *_) in enumerate(bands[:_MOST_LINES], 1):
        depth = abs(run.baseline - edge)
        if depth > _EDGE * height:
            break
        clearance = 1.4 if depth < _MARGIN * height else 2.2
        if index == len(bands) or abs(bands[index][0].baseline - run.baseline) > clearance * run.size:
            count = index
    return count


def _reads_as_body(candidate: _EdgeLine, body_size: float) -> bool:
    line = candidate.line
    if candidate.in_margin or _printed_number(candidate):
        return False
    if line.size < 0.95 * body_size:
        return bool(re.match(r"\(?[\d*†]{1,2}\)? ?\w", line.text)) and ends_sentence(line.text)
    heads_table = line.bold and candidate.depth > 0
    opens_clause = MARKER.match(line.text) or _DIVISION.match(line.text) or FIELD_LABEL.match(line.text)
    return bool(line.size > _TITLE * body_size or heads_table or opens_clause) or ends_sentence(line.text)


def _place(candidate: _EdgeLine) -> tuple[int, float]:
    return round(candidate.depth / 3), candidate.line.size


def _repeated(candidates: list[_EdgeLine], page_count: int, body_size: float) -> set[_EdgeLine]:
    """Find the lines that recur at one height with the same words, but for a number that counts the pages."""
    groups: dict[object, list[_EdgeLine]] = defaultdict(list)
    for candidate in candidates:
        # Facing pages mirror the order of the parts.
        words = tuple(sorted(_DIGITS.sub("#", candidate.line.text).split()))
        groups[words, candidate.depth > 0, round(candidate.line.size)].append(candidate)
    twinned = [
        [
            candidate
            for index, candidate in enumerate(group)
            if any(_are_twins(candidate, other, body_size) for other in group[max(0, index - 3) : index + 4])
        ]
        for group in groups.values()
    ]
    places = Counter(_place(candidate) for group in twinned for candidate in group)
    # A footnote or an answer in a form can recur too, but not on most pages.
    return {
        candidate
        for group in twinned
        for candidate in group
        if max(len(group), places[_place(candidate)]) > page_count / 2 or _is_label(candidate, group[0], group[-1])
    }


def _is_label(candidate: _EdgeLine, first: _EdgeLine, last: _EdgeLine) -> bool:
    """Check whether a line names a part, such as an annex, in the margin of just that part's pages."""
    text = candidate.line.text
    is_prose = ends_sentence(text) or starts_lower(text) or MARKER.match(text)
    return candidate.in_margin and not is_prose and _numbers(first) == _numbers(last)


def _are_twins(first: _EdgeLine, second: _EdgeLine, body_size: float) -> bool:
    step = second.page.number - first.page.number
    if step == 0 or abs(first.depth - second.depth) > 4:
        return False
    before, after = Counter(_numbers(first)), Counter(_numbers(second))
    # "Article 56" and "Article 57" at the top of two pages count up just as page numbers do.
    if before != after and any(_is_numbered_heading(each, body_size) for each in (first, second)):
        return False
    changes = zip(sorted((before - after).elements()), sorted((after - before).elements()), strict=False)
    return all(new - old in {step, 2 * step} for old, new in changes)


def _is_numbered_heading(candidate: _EdgeLine, body_size: float) -> bool:
    """Tell a numbered heading from a running header such as "Annex 2 | Page 7", which has a second number."""
    line = candidate.line
    if _DIVISION.match(line.text):
        return line.bold or len(_numbers(candidate)) == 1
    stands_out = line.size > _TITLE * body_size or (line.bold and line.size >= body_size)
    return stands_out and candidate.depth > 0 and len(candidate.runs) == 1


def _numbers(candidate: _EdgeLine) -> list[int]:
    return [int(digits) for digits in _DIGITS.findall(candidate.line.text)]


def _printed_number(candidate: _EdgeLine) -> str:
    for run in (candidate.runs[0], candidate.runs[-1], *candidate.runs[1:-1]):
        if named := _NAMED_NUMBER.search(run.text):
            return named[1] or named[2]
        bare = _BARE_NUMBER.fullmatch(run.text)
        # A figure in a table's last row must not pass for a page number.
        if bare and (len(candidate.runs) == 1 or (candidate.in_margin and bare[1] == str(candidate.page.number))):
            return bare[1]
    return ""


def _is_marginal(candidate: _EdgeLine, body_size: float) -> bool:
    line = candidate.line
    is_sentence = ends_sentence(line.text) or starts_lower(line.text) or MARKER.match(line.text) or len(line.words) > 15
    return candidate.in_margin and line.size < 0.92 * body_size and not is_sentence


def _label_pages(furniture: list[_EdgeLine]) -> None:
    """Label each page as the file does, or else by its printed number or one that goes up with the pages."""
    counted = {(candidate.page.number, number) for candidate in furniture for number in _numbers(candidate)}
    for candidate in furniture:
        page = candidate.page
        counting = (
            str(number)
            for number in _numbers(candidate)
            if all((page.number + step, number + step) in counted for step in (-1, 1))
            or all((page.number + step, number + step) in counted for step in (1, 2))
            or all((page.number - step, number - step) in counted for step in (1, 2))
        )
        page.label = page.label or _printed_number(candidate) or next(counting, "")
