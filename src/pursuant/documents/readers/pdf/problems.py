"""Says which parts of a PDF could not be read, and refuses one that gave nothing."""

from itertools import groupby

from pursuant.documents.extraction import Extraction
from pursuant.documents.readers.pdf.model import PdfFile, PdfPage
from pursuant.errors import UnreadableDocument

_MOST_STAMPED_WORDS = 25
_TITLE_SIZE = 20
_OCR = "Run text recognition (OCR) on it, or use the original file"


def report_problems(file: PdfFile, extraction: Extraction) -> None:
    scanned = [page for page in file.pages if _is_scanned(page)]
    garbled = [page for page in file.pages if page.garbled]
    damaged = [page for page in file.pages if page.damaged]
    if not any(_word_count(page) and not _is_scanned(page) for page in file.pages):
        raise UnreadableDocument(_cause(scanned=bool(scanned), garbled=bool(garbled), damaged=bool(damaged)))
    unread = {
        "The text of {} could not be read, because it is scanned or is a picture.": scanned,
        "Some text on {} could not be read, because its font does not say which letters it shows.": garbled,
        "The file is damaged, and {} could not be read.": damaged,
    }
    warnings = [message.format(_name(pages)) for message, pages in unread.items() if pages]
    if file.has_dynamic_form:
        warnings.append("The entries of this dynamic (XFA) form could not be read; print it to a new PDF.")
    extraction.incomplete = bool(warnings)
    if file.attachments:
        warnings.append("Files are attached to this PDF, and they were not read.")
    if struck := [page for page in file.pages if page.struck_out]:
        warnings.append(f"Struck-out text on {_name(struck)} was read as if it still applied.")
    extraction.warnings += warnings


def _cause(*, scanned: bool, garbled: bool, damaged: bool) -> str:
    if garbled:
        return f"its fonts do not say which letters they show. {_OCR}"
    if scanned:
        return f"it is a scan, with no text to read. {_OCR}"
    return "the PDF is corrupt. Download or export it again" if damaged else "its pages hold no text"


def _is_scanned(page: PdfPage) -> bool:
    """A scan may carry a stamp or a page number. A photograph under a large title is a cover."""
    has_title = any(run.size >= _TITLE_SIZE and len(run.text) > 3 for sheet in page.sheets for run in sheet.runs)
    return page.pictured and _word_count(page) <= _MOST_STAMPED_WORDS and not has_title


def _word_count(page: PdfPage) -> int:
    return sum(len(run.words) for sheet in page.sheets for run in sheet.runs)


def _name(pages: list[PdfPage]) -> str:
    """Such as "page 3" or "pages 1, 4-6 and 9"."""
    spans = []
    for _, group in groupby(enumerate(pages), key=lambda entry: entry[1].number - entry[0]):
        first, *rest = (page.number for _, page in group)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    listed = f"{', '.join(spans[:-1])} and {spans[-1]}" if len(spans) > 1 else spans[0]
    return f"pages {listed}" if len(pages) > 1 else f"page {listed}"
