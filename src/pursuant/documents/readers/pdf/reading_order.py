"""Strings the paragraphs and rows of all pages together, across columns, page breaks and footnotes."""

import re
from itertools import pairwise

from pursuant.documents.readers.pdf.layout import lay_out
from pursuant.documents.readers.pdf.model import Cell, Flow, PdfBlock, PdfPage, PdfTable, Row, common_size
from pursuant.documents.readers.pdf.paragraphs import Spacing, continues, measure_spacing, split_paragraphs
from pursuant.documents.readers.pdf.tables import extend_row, header_rows, runs_on
from pursuant.documents.readers.pdf.wording import MARKER, SYMBOL, ends_sentence

_FOOTNOTE_MARK = re.compile(r"\d{1,3}(?:[.)]? |(?=[A-Z]))|\( ?[\d*]{1,3} ?\)|\[\d{1,3}\]|[*†‡¹²³⁴-⁹]")
_LONGEST_LABEL = 12  # words
_LONGEST_CELL = 15  # lines
_MOST_ASIDES = 12


def read_pieces(pages: list[PdfPage], body_size: float) -> list[PdfBlock]:
    layouts = [[lay_out(sheet) for sheet in page.sheets] for page in pages]
    flows = (part for layout in layouts for parts in layout for part in parts if isinstance(part, Flow))
    order = _ReadingOrder(measure_spacing(flows), body_size)
    for page, layout in zip(pages, layouts, strict=True):
        for index, (sheet, parts) in enumerate(zip(page.sheets, layout, strict=True)):
            order.add_sheet(parts, sheet.height, sideways=index > 0)
    return order.pieces


class _ReadingOrder:
    def __init__(self, spacing: Spacing, body_size: float) -> None:
        self.pieces: list[PdfBlock] = []
        self._spacing = spacing
        self._body_size = body_size
        self._asides: set[PdfBlock] = set()
        self._header: Row = []

    def add_sheet(self, parts: list[Flow | PdfTable], height: float, *, sideways: bool) -> None:
        start = len(self.pieces)
        for part in parts:
            if isinstance(part, PdfTable):
                self._add_table(part)
            else:
                paragraphs = split_paragraphs(part, self._spacing)
                self._mark_footnotes(paragraphs, height)
                self._add_paragraphs(paragraphs)
        if sideways:
            self._asides.update(self.pieces[start:])

    def _mark_footnotes(self, paragraphs: list[PdfBlock], height: float) -> None:
        """Mark the small print that ends a column as footnotes, from its first mark on."""
        small = []
        for paragraph in reversed(paragraphs):
            if common_size(paragraph.lines) > 0.93 * self._body_size:
                break
            small.append(paragraph)
        marked = False
        for paragraph in reversed(small):
            line = paragraph.lines[0]
            if line.baseline > height / 2:
                marked |= bool(_FOOTNOTE_MARK.match(line.text)) and len(line.words) > 2 and len(small) <= _MOST_ASIDES
                paragraph.kind = "footnote" if marked else "paragraph"
                self._asides.add(paragraph)

    def _add_paragraphs(self, paragraphs: list[PdfBlock]) -> None:
        first = paragraphs[0]
        if (index := self._unfinished(first)) is not None:
            earlier = self._resume(index)
            earlier.cells[0] += first.lines
            earlier.right = first.right
            paragraphs = paragraphs[1:]
        self.pieces += paragraphs

    def _unfinished(self, rest: PdfBlock) -> int | None:
        """Return the place of the paragraph that this one carries on."""
        for index in self._open_places():
            if self.pieces[index].kind == rest.kind == "paragraph" and continues(self.pieces[index], rest):
                return index
        return None

    def _open_places(self) -> list[int]:
        """Return the last piece, and the last before any asides."""
        recent = range(len(self.pieces) - 1, max(len(self.pieces) - _MOST_ASIDES - 2, -1), -1)
        return [*recent[:1], *[index for index in recent if self.pieces[index] not in self._asides][:1]]

    def _resume(self, index: int) -> PdfBlock:
        """Move a piece behind the asides that interrupt it, so that they stay on their own page."""
        self.pieces.append(self.pieces.pop(index))
        return self.pieces[-1]

    def _add_table(self, table: PdfTable) -> None:
        rows = table.rows
        if count := header_rows(rows):
            header = [[line for cell in column for line in cell] for column in zip(*rows[:count], strict=True)]
            rows = rows[count:]
            if not (self._goes_on(header) and _texts(header) == _texts(self._header)):
                self.pieces.append(PdfBlock(header, "row"))
            self._header = header
        elif not self._goes_on(rows[0]):
            self._header = []
        if rows and self._finish_row(rows[0]):
            rows = rows[1:]
        for row in rows:
            self._add_row(row)

    def _goes_on(self, row: Row) -> bool:
        """Check whether a row belongs to the last table, after a page break or a subheading."""
        body = [piece for piece in self.pieces[-_MOST_ASIDES:] if piece not in self._asides or piece.kind == "row"]
        last = next((piece for piece in reversed(body[-2:]) if piece.kind == "row"), None)
        if last is None or len(last.cells) != len(row) or (last is not body[-1] and len(body[-1].lines) > 1):
            return False
        pairs = [(above[0], cell[0]) for above, cell in zip(last.cells, row, strict=True) if above and cell]
        return all(above.left < line.right + 30 and line.left < above.right + 30 for above, line in pairs)

    def _finish_row(self, row: Row) -> bool:
        """Join the halves of a row that a page break cut."""
        if not self._goes_on(row) or (last := self.pieces[index := self._open_places()[-1]]).kind != "row":
            return False
        if last.lines[-1].page == next(cell for cell in row if cell)[0].page:
            return False
        if not any(runs_on(above, cell[0]) for above, cell in zip(last.cells, row, strict=True) if cell):
            return False
        if row[0] and not runs_on(last.cells[0], row[0][0]):
            return False
        extend_row(self._resume(index).cells, row)
        return True

    def _add_row(self, row: Row) -> None:
        cells = [split_paragraphs(Flow(cell, max(line.right for line in cell)), self._spacing) for cell in row if cell]
        # A lone cell after a page break may be the rest of an option, and must stay with its box.
        resumes = len(cells) == 1 and not row[0] and self._unfinished(cells[0][0]) is not None
        if not resumes and not any(_is_layout(paragraphs) for paragraphs in cells):
            self.pieces.append(PdfBlock(row, "row", header=self._header))
            return
        if _is_label(row[0]):
            self.pieces.append(PdfBlock([row[0]], "heading"))
            cells = cells[1:]
        for paragraphs in cells:
            if row[0]:
                self.pieces += paragraphs
            else:
                self._add_paragraphs(paragraphs)


def _is_layout(paragraphs: list[PdfBlock]) -> bool:
    """Check whether a cell holds options, a list or several paragraphs."""
    texts = [" ".join(line.text for line in paragraph.lines) for paragraph in paragraphs]
    if len(paragraphs[0].lines) > _LONGEST_CELL or any(SYMBOL.match(text) and len(text) > 3 for text in texts):
        return True
    return any(ends_sentence(before) or MARKER.match(after) for before, after in pairwise(texts))


def _is_label(cell: Cell) -> bool:
    words = sum(len(line.words) for line in cell)
    return 0 < words <= _LONGEST_LABEL and not cell[-1].text.endswith(".") and not SYMBOL.match(cell[0].text)


def _texts(row: Row) -> list[list[str]]:
    return [[line.text for line in cell] for cell in row]
