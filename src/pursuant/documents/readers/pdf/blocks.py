"""Gives each piece its text and kind, and finds where each page starts."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby, pairwise

from pursuant.documents.extraction import BULLET, CELL_SEPARATOR, Block, BlockKind, Extraction, Page
from pursuant.documents.readers.pdf.hyphens import Hyphens
from pursuant.documents.readers.pdf.model import PdfBlock, PdfPage, Row, common_size
from pursuant.documents.readers.pdf.wording import LEADER, MARKER, SYMBOL, ends_open

_LONGEST_HEADING, _LONGEST_BOLD_HEADING = 25, 16
_STATES_SOMETHING = re.compile(r"\b(?:shall|must|means|agrees?)\b|: \S*[\d@]", re.IGNORECASE)
_CONTENTS_TITLE = re.compile(r"(?:table of )?contents:?", re.IGNORECASE)
_PAGE_REFERENCE = re.compile(r"[ .](\d{1,3})$")


@dataclass(slots=True)
class _Draft:
    text: str
    kind: BlockKind
    page_offsets: dict[int, int]
    """Where the text of each page starts in it."""
    size: float = 0
    left: float = 0
    header: str = ""
    level: int = 0


def build_extraction(pieces: list[PdfBlock], pages: list[PdfPage], body_size: float) -> Extraction:
    hyphens = Hyphens(cell for piece in pieces for cell in piece.cells)
    body_sizes = {page.number: _body_size(page, body_size) for page in pages}
    drafts = [_draft(piece, hyphens, body_sizes[piece.lines[0].page]) for piece in pieces]
    _mark_contents(drafts)
    _rank_headings(drafts)
    _nest_bullets(drafts)
    return _assemble(_with_notes(drafts, pages), pages)


def _body_size(page: PdfPage, usual: float) -> float:
    """Return a page's body size, since a cover letter or a schedule may be set larger than the rest."""
    prose = [run for sheet in page.sheets for run in sheet.runs if len(run.words) > 7]
    return max(usual, common_size(prose)) if len(prose) > 3 else usual


def _draft(piece: PdfBlock, hyphens: Hyphens, body_size: float) -> _Draft:
    first = min(piece.lines, key=lambda line: line.page)
    offsets, length = {first.page: 0}, 0
    if piece.kind == "row":
        text = _row_text(piece.cells, hyphens)
        return _Draft(text, "row", offsets, header=_row_text(piece.header, hyphens))
    parts = hyphens.join(piece.lines)
    for line, part in zip(piece.lines, parts, strict=True):
        offsets.setdefault(line.page, length)
        length += len(part)
    text, size, kind = "".join(parts), common_size(piece.lines), piece.kind
    if text.startswith(BULLET) and text[1:2].strip():
        text = f"{BULLET} {text[1:]}"
        offsets = {page: offset + bool(offset) for page, offset in offsets.items()}
    if kind == "paragraph" and text.startswith(BULLET):
        kind = "item"
    elif kind == "paragraph" and _is_heading(text, size / body_size, bold=all(line.bold for line in piece.lines)):
        kind = "heading"
    return _Draft(text, kind, offsets, size, first.left)


def _row_text(row: Row, hyphens: Hyphens) -> str:
    cells = ["".join(hyphens.join(cell)) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return CELL_SEPARATOR.join(cells).strip()


def _is_heading(text: str, scale: float, *, bold: bool) -> bool:
    """Tell a heading from a clause in bold or a figure in large type."""
    marker = MARKER.match(text)
    title = text[marker.end() :].lstrip() if marker else re.sub(r"^\d{1,4} (?=[A-Z])", "", text)
    if SYMBOL.match(text) or not title[:1].isupper() or title.endswith((".", ",", ";", ":")) or ends_open(title):
        return False
    if _STATES_SOMETHING.search(title):
        return False
    words = len(title.split())
    return (scale > 1.12 and words <= _LONGEST_HEADING) or (bold and scale > 0.85 and words <= _LONGEST_BOLD_HEADING)


def _mark_contents(drafts: list[_Draft]) -> None:
    """Mark as notes the entries that end in rising page numbers, with dot leaders or under "Contents"."""
    titled = False
    for are_entries, group in groupby(drafts, key=lambda draft: bool(_PAGE_REFERENCE.search(draft.text[-5:]))):
        entries = list(group)
        if are_entries and len(entries) > 1:
            numbers = [int(re.split(r"\D", entry.text)[-1]) for entry in entries]
            rising = sum(before <= after for before, after in pairwise(numbers)) >= 0.8 * (len(numbers) - 1)
            has_leaders = sum(bool(LEADER.search(entry.text[-20:])) for entry in entries) > 2
            for entry in entries if rising and (titled or has_leaders) else ():
                entry.kind, entry.header = "note", ""
        titled = bool(_CONTENTS_TITLE.fullmatch(entries[-1].text))


def _rank_headings(drafts: list[_Draft]) -> None:
    headings = [draft for draft in drafts if draft.kind == "heading"]
    sizes = sorted({round(heading.size) for heading in headings}, reverse=True)
    for heading in headings:
        heading.level = min(sizes.index(round(heading.size)) + 1, 6)


def _nest_bullets(drafts: list[_Draft]) -> None:
    indents: list[float] = []
    for draft in drafts:
        if draft.kind == "item":
            # A long way to the right is the next column, not a deeper list.
            indents = [left for left in indents if 4 < draft.left - left < 100] + [draft.left]
            draft.level = len(indents)
        elif draft.kind != "footnote":
            indents = []


def _with_notes(drafts: list[_Draft], pages: list[PdfPage]) -> list[_Draft]:
    """Put each distinct watermark or marginal line before the first block that starts on its page."""
    by_page: dict[int, list[_Draft]] = defaultdict(list)
    first_pages = {note: page.number for page in reversed(pages) for note in page.notes}
    for note, number in first_pages.items():
        by_page[number].append(_Draft(note, "note", {number: 0}))
    reached = 1
    for draft in drafts:
        reached = max(reached, min(draft.page_offsets))
        by_page[reached].append(draft)
    return [draft for page in pages for draft in by_page[page.number]]


def _assemble(drafts: list[_Draft], pages: list[PdfPage]) -> Extraction:
    blocks = []
    starts: dict[int, int] = {}
    position = 0
    for draft in drafts:
        locator = f"page {min(draft.page_offsets)}"
        blocks.append(Block(position, position + len(draft.text), draft.kind, draft.level, locator, draft.header))
        for number, offset in draft.page_offsets.items():
            starts.setdefault(number, position + offset)
        position += len(draft.text) + 1
    text = "\n".join(draft.text for draft in drafts)
    # A page without text starts where the next one does.
    found, start = [], len(text)
    for page in reversed(pages):
        start = min(start, starts.get(page.number, start))
        label = page.label if page.label not in {"", str(page.number)} else None
        found.append(Page(start, page.number, label, page.ocr))
    return Extraction(text, blocks, found[::-1])
