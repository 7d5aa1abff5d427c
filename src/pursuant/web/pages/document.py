"""A document as the finding's page shows it. The page can tell where in the text a selection lies."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pursuant.findings import Evidence, JudgedDocument
from pursuant.language.printing import printable
from pursuant.reports.highlights import DocumentLayout, Highlight, ShownBlock, ShownText, Tone


@dataclass(frozen=True, slots=True)
class ShownDocument:
    layout: DocumentLayout
    block_starts: list[int]

    def lines(self) -> Iterator[list[tuple[ShownBlock, list[tuple[int, list[ShownText]]]]]]:
        """Return each stretch's lines, with the offset and the pieces of each cell."""
        starts = iter(self.block_starts)
        for stretch in self.layout.stretches:
            yield [(line, list(_cells(line, next(starts)))) for line in stretch.lines]


def show(documents: Sequence[JudgedDocument], quotes: Sequence[Evidence], *, is_gap: bool) -> list[ShownDocument]:
    """Lay a document out with its quotes highlighted. The nth highlight has the id `qn`."""
    shown = []
    for document in documents:
        highlights = [
            Highlight(f"q{number}", quote.start, quote.end, tone_of(quote, is_gap))
            for number, quote in enumerate(quotes, 1)
            if quote.file == document.file
        ]
        harmless = document.model_copy(update={"text": _same_length(document.text)})
        shown.append(ShownDocument(DocumentLayout(harmless, highlights), [block.start for block in document.blocks]))
    return shown


def tone_of(quote: Evidence, is_gap: bool) -> Tone:
    if quote.role == "nearest" or quote.related:
        return "nearest"
    return "gap" if is_gap and quote.role != "supports" else "cited"


def _same_length(text: str) -> str:
    """Make a text printable, one character for one, so that offsets hold."""
    return re.sub(r"[^ -~]", lambda character: printable(character[0]) or "\u200b", text)


def _cells(line: ShownBlock, start: int) -> Iterator[tuple[int, list[ShownText]]]:
    for pieces in line.cells:
        yield start, pieces
        start += sum(len(piece.text) for piece in pieces) + len("|")
