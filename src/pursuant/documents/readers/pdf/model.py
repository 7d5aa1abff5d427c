"""Placed text. Lengths are in points, with x along the text and y down the page, however the page is turned."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from pursuant.documents.extraction import BlockKind


class PdfBox(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, word: "Word") -> bool:
        return self.left < (word.left + word.right) / 2 < self.right and self.top < word.baseline - 2 < self.bottom


@dataclass(frozen=True, slots=True)
class Frame:
    """The page as seen with its text upright."""

    crop: tuple[float, float, float, float]
    turns: int
    """Quarter turns of the text, anticlockwise."""

    def point(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self.crop
        if self.turns == 0:
            return x - left, top - y
        if self.turns == 1:
            return y - bottom, x - left
        return (right - x, y - bottom) if self.turns == 2 else (top - y, right - x)

    def box(self, left: float, bottom: float, right: float, top: float) -> PdfBox:
        (x0, y0), (x1, y1) = self.point(left, bottom), self.point(right, top)
        return PdfBox(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    span: tuple[int, int] = (0, 0)
    """The indices of its characters on PDFium's text page."""
    kept: str | None = None
    """What is left of its text, where some or all of it is struck out."""


class Inset(NamedTuple):
    """A picture on a typed page that may show text."""

    box: PdfBox
    turn: int
    """The degrees by which to turn the page clockwise for its text to stand upright."""
    strokes: int


@dataclass(slots=True, eq=False)
class TextRun:
    """Words that follow each other on a line: a line of one column, or of one cell."""

    words: list[Word]
    order: float
    """When it was drawn. Most programs draw a column or a cell at a time."""
    page: int
    text: str = field(init=False)
    left: float = field(init=False)
    right: float = field(init=False)
    baseline: float = field(init=False)
    size: float = field(init=False)
    bold: bool = field(init=False)

    def __post_init__(self) -> None:
        self.text = " ".join(word.text for word in self.words)
        self.left, self.right = self.words[0].left, self.words[-1].right
        # Numbers, bullets and footnote marks are often set in a style of their own.
        proper = [word for word in self.words if len(word.text) > 2 and word.text[1].isalpha()] or self.words
        typical = sorted(proper, key=attrgetter("size"))[len(proper) // 2]
        self.baseline, self.size = typical.baseline, typical.size
        self.bold = all(word.bold for word in proper)


@dataclass(slots=True)
class PdfSheet:
    """The text of a page that runs in one direction."""

    runs: list[TextRun]
    width: float
    height: float


@dataclass(slots=True)
class PdfPage:
    number: int
    label: str = ""
    sheets: list[PdfSheet] = field(default_factory=list)
    """The one with most text comes first."""
    notes: list[str] = field(default_factory=list)
    """Watermarks, and text in the margin that may or may not be a running header."""
    pictured: bool = False
    """Much of the page is an image, or shapes that may be letters."""
    insets: list[Inset] = field(default_factory=list)
    """Those that have not been read."""
    ocr: bool = False
    wordless: bool = False
    """OCR looked at its picture and found no text."""
    garbled: bool = False
    unknown_fonts: set[str] = field(default_factory=set)
    struck_out: bool = False
    has_hidden_text: bool = False
    damaged: bool = False


@dataclass(slots=True)
class PdfFile:
    pages: list[PdfPage]
    attachments: int = 0
    has_dynamic_form: bool = False


@dataclass(slots=True)
class Flow:
    """Lines to read from top to bottom, and the edge at which they wrap."""

    lines: list[TextRun]
    right: float


Cell = list[TextRun]
Row = list[Cell]


@dataclass(slots=True)
class PdfTable:
    rows: list[Row]


@dataclass(slots=True, eq=False)
class PdfBlock:
    """A block in the making. A paragraph has one cell."""

    cells: Row
    kind: BlockKind = "paragraph"
    right: float = 0
    header: Row = field(default_factory=list)

    @property
    def lines(self) -> list[TextRun]:
        return self.cells[0] if len(self.cells) == 1 else [line for cell in self.cells for line in cell]


def common_size(runs: Iterable[TextRun]) -> float:
    """Return the size in which most characters are set."""
    sizes: Counter[float] = Counter()
    for run in runs:
        sizes[run.size] += len(run.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def same_size(first: TextRun, second: TextRun, tolerance: float = 0.06) -> bool:
    return abs(first.size - second.size) <= tolerance * max(first.size, second.size)


def bands_of(runs: Iterable[TextRun]) -> list[list[TextRun]]:
    """Group the runs that share a baseline, from top to bottom and left to right."""
    bands: list[list[TextRun]] = []
    for run in sorted(runs, key=attrgetter("baseline")):
        if bands and run.baseline - bands[-1][0].baseline <= 0.5 * min(run.size, 1.5 * bands[-1][0].size):
            bands[-1].append(run)
        else:
            bands.append([run])
    return [sorted(band, key=attrgetter("left")) for band in bands]


def merge(runs: list[TextRun]) -> TextRun:
    if len(runs) == 1:
        return runs[0]
    return TextRun([word for run in runs for word in run.words], min(run.order for run in runs), runs[0].page)


def lines_of(runs: Iterable[TextRun]) -> list[TextRun]:
    return [merge(band) for band in bands_of(runs)]
