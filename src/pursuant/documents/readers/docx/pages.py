"""Page numbers, from the breaks that Word recorded when it last laid the document out."""

from itertools import pairwise

from pursuant.documents.readers.docx.markup import Element, W, find, nearest, value
from pursuant.documents.readers.docx.styles import Styles

_RECORDED = W + "lastRenderedPageBreak"


def find_pages(body: Element, styles: Styles, page_count: int) -> dict[Element, int]:
    """Return the page of each paragraph's start and of each piece of its text.

    It is empty unless the breaks add up to the page count that Word saved, for a wrong page is worse than none.
    """
    if next(body.iter(_RECORDED), None) is None:
        return {}
    layout = _Layout(body, styles)
    layout.flow(body)
    return layout.pages if layout.page == page_count else {}


class _Layout:
    def __init__(self, body: Element, styles: Styles) -> None:
        self.page = 1
        self.pages: dict[Element, int] = {}
        self._styles = styles
        self._just_turned = True
        """No text has followed the last turn, so a recorded break here is the same turn again."""
        sections = [*body.iterfind(f".//{W}pPr/{W}sectPr"), *body.findall(W + "sectPr")]
        self._page_ending_sections = {
            section
            for section, following in pairwise(sections)
            if value(following, "type") not in {"continuous", "nextColumn"}
        }

    def flow(self, parent: Element) -> None:
        for block in nearest(parent, "p", "tr"):
            if block.tag == W + "p":
                self._paragraph(block)
            else:
                self._row(block)

    def _paragraph(self, paragraph: Element) -> None:
        if self._styles.of_paragraph(paragraph).starts_page and not self._just_turned:
            self._turn()
        self.pages[paragraph] = self.page
        for part in (part for run in nearest(paragraph, "r") for part in run):
            if (part.tag == _RECORDED and not self._just_turned) or part.get(W + "type") == "page":
                self._turn()
            elif part.tag in {W + "t", W + "delText", W + "drawing", W + "pict"}:
                self._just_turned = False
            self.pages[part] = self.page
        if find(paragraph, "pPr", "sectPr") in self._page_ending_sections:
            self._turn()

    def _row(self, row: Element) -> None:
        """Count the pages of a table row. Its cells lie side by side, so each starts on the row's page."""
        first_page = last_page = self.page
        just_turned = self._just_turned
        for index, cell in enumerate(nearest(row, "tc")):
            self.page, self._just_turned = first_page, just_turned
            self.flow(cell)
            if index == 0 and _opens_with_break(cell) and not just_turned:
                first_page, just_turned = first_page + 1, True
            last_page = max(last_page, self.page)
        # After a row that runs over a page, Word records the same break again at the start of the next row.
        self.page, self._just_turned = last_page, last_page > first_page

    def _turn(self) -> None:
        self.page += 1
        self._just_turned = True


def _opens_with_break(cell: Element) -> bool:
    first = next(cell.iter(_RECORDED, W + "t"), None)
    return first is not None and first.tag == _RECORDED
