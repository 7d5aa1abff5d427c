"""Says which parts of a PDF could not be read, and refuses one that gave nothing."""

from itertools import groupby

from pursuant.documents.extraction import Extraction
from pursuant.documents.readers.pdf.model import PdfFile, PdfPage
from pursuant.errors import UnreadableDocument
from pursuant.language.printing import printable

_MOST_STAMPED_WORDS = 25
_STAMP_MARGIN = 0.08
_TITLE_SIZE = 20


def needs_ocr(page: PdfPage) -> bool:
    return _is_scanned(page) or (page.garbled and _word_count(page) <= _MOST_STAMPED_WORDS)


def report_problems(file: PdfFile, extraction: Extraction, ocr_advice: str) -> None:
    scanned = [page for page in file.pages if _is_scanned(page)]
    garbled = [page for page in file.pages if page.garbled]
    damaged = [page for page in file.pages if page.damaged]
    has_typed_text = any(sheet.runs for page in file.pages if not _is_scanned(page) for sheet in page.sheets)
    if not has_typed_text or (garbled and not any(map(str.isalpha, extraction.text))):
        if garbled or scanned:
            cause = f"its {_fonts(garbled)}" if garbled else "it is a scan"
            raise UnreadableDocument(f"{cause}. {ocr_advice}")
        if any(page.has_hidden_text for page in file.pages):
            raise UnreadableDocument("all of its text is hidden")
        raise UnreadableDocument(
            "the PDF is corrupt. Download or export it again" if damaged else "its pages hold no text"
        )
    if not extraction.blocks and any(page.struck_out for page in file.pages):
        raise UnreadableDocument("all of its text is struck through")
    warnings = []
    if pictured := [page for page in file.pages if page.insets]:
        warnings.append(f"A picture on {_name(pictured)} seems to hold text, which was not read. {ocr_advice}.")
    if unread := [page for page in scanned if not page.wordless]:
        warnings.append(f"The text of {_name(unread)} is scanned or is a picture, and was not read. {ocr_advice}.")
    if garbled:
        warnings.append(f"Some text on {_name(garbled)} was not read: the {_fonts(garbled)}.")
    if damaged:
        warnings.append(f"The file is damaged, and {_name(damaged)} could not be read.")
    if file.has_dynamic_form:
        warnings.append("The entries of this dynamic (XFA) form could not be read; print it to a new PDF.")
    extraction.incomplete = bool(warnings)
    if recognised := [page for page in file.pages if page.ocr]:
        warnings.append(
            f"The text of {_name(recognised)} was read by OCR. Check figures, tick boxes and handwriting on the page."
        )
    if wordless := [page for page in scanned if page.wordless]:
        warnings.append(f"OCR found no text in the picture on {_name(wordless)}.")
    if file.attachments:
        warnings.append("Files are attached to this PDF, and they were not read.")
    if struck := [page for page in file.pages if page.struck_out]:
        warnings.append(f"Struck-out text on {_name(struck)} was left out.")
    if hidden := [page for page in file.pages if page.has_hidden_text]:
        warnings.append(f"Text that cannot be seen on {_name(hidden)} was left out.")
    extraction.warnings += warnings


def _fonts(pages: list[PdfPage]) -> str:
    names = sorted({printable(name) for page in pages for name in page.unknown_fonts if name})
    if len(names) > 1:
        return f"fonts {', '.join(names[:3])} do not say which letters they show"
    return f"font {''.join(names) or 'without a name'} does not say which letters it shows"


def _is_scanned(page: PdfPage) -> bool:
    """Check whether a page is an unread scan, perhaps stamped. A photograph under a large title is a cover."""
    has_title = any(run.size >= _TITLE_SIZE and len(run.text) > 3 for sheet in page.sheets for run in sheet.runs)
    return page.pictured and not page.ocr and _word_count(page) <= _MOST_STAMPED_WORDS and not has_title


def _word_count(page: PdfPage) -> int:
    """Count words outside the top and bottom margins, where courts and signing services print their banners."""
    return sum(
        len(run.words)
        for sheet in page.sheets
        for run in sheet.runs
        if _STAMP_MARGIN * sheet.height < run.baseline < (1 - _STAMP_MARGIN) * sheet.height
    )


def _name(pages: list[PdfPage]) -> str:
    """Name pages as "page 3" or "pages 1, 4-6 and 9"."""
    spans = []
    for _, group in groupby(enumerate(pages), key=lambda entry: entry[1].number - entry[0]):
        first, *rest = (page.number for _, page in group)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    listed = f"{', '.join(spans[:-1])} and {spans[-1]}" if len(spans) > 1 else spans[0]
    return f"pages {listed}" if len(pages) > 1 else f"page {listed}"
