"""Opens the file and takes from PDFium all that the later steps need."""

import threading
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from pursuant.documents.readers.pdf.characters import UNKNOWN
from pursuant.documents.readers.pdf.drawings import find_shapes, has_struck_words, is_pictured, with_drawn_markers
from pursuant.documents.readers.pdf.forms import fill_in
from pursuant.documents.readers.pdf.model import PdfFile, PdfPage, Sheet, Word
from pursuant.documents.readers.pdf.runs import find_runs
from pursuant.documents.readers.pdf.words import Frame, WordReader
from pursuant.errors import UnreadableDocument

MOST_PAGES = 3000

# PDFium is not thread-safe, even across documents. Every handle is closed under the lock, never by the collector.
_LOCK = threading.Lock()
_MOST_WORDS_ON_A_SCAN = 100
_OCR_SCALE = 300 / 72
_MOST_PIXELS_A_SIDE = 4000
_CAUSES = {
    pdfium.FPDF_ERR_PASSWORD: "it is password-protected. Save a copy without the password",
    pdfium.FPDF_ERR_SECURITY: "it is encrypted with rights management or a certificate. Save an unprotected copy",
}


class Picture(NamedTuple):
    pgm: bytes
    scale: float
    """Pixels to a point."""
    size_in_points: tuple[float, float]


def load(data: bytes) -> PdfFile:
    with _LOCK, closing(_open(data)) as document:
        if len(document) > MOST_PAGES:
            raise UnreadableDocument(f"it has {len(document):,} pages, and the limit is {MOST_PAGES:,}. Split it")
        form_type = document.get_formtype()
        if form_type == pdfium.FORMTYPE_ACRO_FORM:
            document.init_forms()
        pages = [_load_page(document, index) for index in range(len(document))]
        return PdfFile(pages, document.count_attachments(), form_type == pdfium.FORMTYPE_XFA_FULL)


def render(data: bytes, number: int, *, turn: int) -> Picture:
    """A page in shades of grey, turned clockwise by so many degrees."""
    with _LOCK, closing(_open(data)) as document, closing(document[number - 1]) as page:
        scale = min(_OCR_SCALE, _MOST_PIXELS_A_SIDE / max(page.get_size()))
        with closing(page.render(scale, rotation=turn, grayscale=True)) as bitmap:
            width, height = bitmap.width, bitmap.height
            pgm = b"P5 %d %d 255\n" % (width, height) + bitmap.to_numpy().tobytes()
    return Picture(pgm, scale, (width / scale, height / scale))


def _open(data: bytes) -> Any:
    if b"%PDF-" not in data[:1030]:
        raise UnreadableDocument("it is not a PDF, despite its name")
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        cause = _CAUSES.get(error.err_code, "the PDF is corrupt or incomplete. Download or export it again")
        raise UnreadableDocument(cause) from error


def _load_page(document: Any, index: int) -> PdfPage:
    try:
        with closing(document[index]) as source, closing(source.get_textpage()) as text_page:
            page = PdfPage(index + 1, document.get_page_label(index))
            _read_page(page, source, text_page, document.formenv.raw if document.formenv else None)
            return page
    except pypdfium2.PdfiumError:
        return PdfPage(index + 1, damaged=True)


def _read_page(page: PdfPage, source: Any, text_page: Any, form: Any) -> None:
    crop = source.get_bbox()
    directions, diagonal = WordReader(text_page.raw, crop).read()
    page.notes = [diagonal] if diagonal else []
    main = max(directions, key=lambda frame: len(directions[frame]), default=Frame(crop, source.get_rotation() // 90))
    words = _legible(directions.pop(main, []), page)
    page.pictured = len(words) < _MOST_WORDS_ON_A_SCAN and is_pictured(source.raw, main)
    shapes = find_shapes(source.raw, main)
    page.struck_out = has_struck_words(shapes, words)
    words = fill_in(source.raw, form, main, words)
    page.sheets.append(_sheet(with_drawn_markers(shapes, words), main, page.number))
    page.sheets += [_sheet(_legible(others, page), frame, page.number) for frame, others in directions.items()]


def _legible(words: list[Word], page: PdfPage) -> list[Word]:
    unknown = sum(UNKNOWN in word.text for word in words)
    mostly_unknown = 2 * unknown > len(words)
    page.garbled |= mostly_unknown or unknown > 2
    return [word for word in words if UNKNOWN not in word.text] if mostly_unknown else words


def _sheet(words: list[Word], frame: Frame, number: int) -> Sheet:
    _, _, width, height = frame.box(*frame.crop)
    # Text beyond the top or bottom edge was cropped away, as printers' marks are.
    shown = [word for word in words if 0 < word.baseline < height + word.size]
    return Sheet(find_runs(shown, number), width, height)
