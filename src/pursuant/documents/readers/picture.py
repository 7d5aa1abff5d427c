"""Reads photographed and scanned pages, and pictures of text inside other files, by OCR."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from pursuant.documents.extraction import WORDLESS_PICTURE, Block, Extraction
from pursuant.documents.readers.pdf import lay_out_pages, ocr
from pursuant.documents.readers.pdf.model import PdfFile, PdfPage
from pursuant.documents.readers.pdf.problems import report_problems
from pursuant.documents.readers.pixels import MORE_THAN_A_LOGO, WORTH_OCR, count_strokes
from pursuant.errors import UnreadableDocument

MOST_PIXELS = 120_000_000
_FORMATS = ["PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF", "ICO"]
_LARGEST_ICON = 250  # pixels
_SHORTEST_SIDE, _LONGEST_SIDE = 1800, 4000
_PAGE_WIDTH = 595  # points
_STROKES_ON_A_PAGE = 400
_WORDS_IN_A_LOGO = 10


def read(data: bytes) -> Extraction:
    if b"<svg" in data[:2000]:
        _refuse_drawing(data)
    pages = [PdfPage(number, pictured=True) for number in range(1, _frame_count(data) + 1)]
    advice = ocr.recognise(pages, lambda number: _as_scan(_frame(data, number - 1)))
    if len(pages) == 1 and not _shows_a_statement(pages[0]) and not _may_be_a_page(_frame(data, 0), pages[0]):
        raise UnreadableDocument(WORDLESS_PICTURE)
    if not any(page.ocr for page in pages):
        raise UnreadableDocument(f"it is a picture. {advice}")
    extraction = lay_out_pages(pages)
    report_problems(PdfFile(pages), extraction, advice)
    return extraction


@dataclass
class InsetReader:
    """Reads the pictures inside one file, and keeps what its user should be told about them."""

    _read: dict[bytes, list[tuple[str, Block]] | None] = field(default_factory=dict)
    _advice: str = ""

    def blocks(self, data: bytes) -> list[tuple[str, Block]] | None:
        """Return the text in a picture, nothing for a logo or a photograph, and None for one that cannot be opened."""
        if data not in self._read:
            try:
                self._read[data] = self._recognise(_frame(data, 0))
            except UnreadableDocument:
                self._read[data] = None
        return self._read[data]

    def report(self, extraction: Extraction) -> None:
        if any(self._read.values()):
            extraction.warnings.append("The text in a picture was read by OCR. Check its figures in the file.")
        if self._advice:
            extraction.warnings.append(f"A picture seems to hold text, which was not read. {self._advice}.")
            extraction.incomplete = True

    def _recognise(self, image: Image.Image) -> list[tuple[str, Block]]:
        strokes = _strokes(image)
        if strokes < WORTH_OCR:
            return []
        page = PdfPage(1, pictured=True)
        advice = ocr.recognise([page], lambda _: _as_scan(image), done=len(self._read))
        if not page.ocr and not page.wordless and strokes > MORE_THAN_A_LOGO:
            self._advice = advice
        if not _shows_a_statement(page):
            return []
        extraction = lay_out_pages([page], has_margins=False)
        return [(extraction.text[block.start : block.end], block) for block in extraction.blocks]


def _shows_a_statement(page: PdfPage) -> bool:
    return ocr.is_statement([word for sheet in page.sheets for run in sheet.runs for word in run.words])


def _may_be_a_page(image: Image.Image, page: PdfPage) -> bool:
    """Check whether a picture that gave no sentence may hold one all the same."""
    if max(image.size) <= _LARGEST_ICON or page.ocr:
        return False
    if page.wordless:
        return _strokes(image) > _STROKES_ON_A_PAGE
    return _strokes(image) > MORE_THAN_A_LOGO


def _strokes(image: Image.Image) -> int:
    """Count the strokes of a page that may lie sideways or crooked, in strips that are too narrow to feel the slant."""
    if max(image.size) <= _LARGEST_ICON:
        return 0
    even = np.asarray(_evenly_lit(image))
    views = (even, even.T)
    whole = max(map(count_strokes, views))
    if whole > MORE_THAN_A_LOGO or min(image.size) < 2 * _LARGEST_ICON:
        return whole
    return max(whole, *(sum(map(count_strokes, np.array_split(view, 5, axis=1))) for view in views))


def _refuse_drawing(data: bytes) -> None:
    texts = re.findall(rb"<(?:text|tspan)\b[^<>]*>([^<]*)", data)
    if sum(len(text.split()) for text in texts) <= _WORDS_IN_A_LOGO and len(data) < 200_000:
        raise UnreadableDocument(WORDLESS_PICTURE)
    raise UnreadableDocument("it is a drawing that may hold text. Save it as PDF")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    too_large = f"it has more than the limit of {MOST_PIXELS // 10**6} million pixels"
    if data[4:8] == b"ftyp":
        raise UnreadableDocument("it is a HEIC or AVIF picture, which is not read. Save it as JPEG")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=_FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise UnreadableDocument(too_large)
            yield image
    except Image.DecompressionBombError as error:
        raise UnreadableDocument(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError) as error:
        raise UnreadableDocument("the picture is damaged, or of a kind that is not read. Save it as PNG") from error


def _frame_count(data: bytes) -> int:
    """Count the pages. Only TIFF has several: the frames of other formats are previews or an animation."""
    with _opened(data) as image:
        return int(getattr(image, "n_frames", 1)) if image.format == "TIFF" else 1


def _frame(data: bytes, index: int) -> Image.Image:
    """Return one page in shades of grey, turned as the camera was held, and on white where it is transparent."""
    with _opened(data) as image:
        image.seek(index)
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I;16"):
            upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
        if upright.has_transparency_data:
            upright = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA"))
        grey = upright.convert("L")
    grey.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return grey


def _evenly_lit(image: Image.Image) -> Image.Image:
    """Divide a photograph by the brightness of its paper, which takes out shadows."""
    small = image.reduce(max(1, max(image.size) // 120)).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.BoxBlur(2))
    paper = np.asarray(small.resize(image.size, Image.Resampling.BILINEAR), dtype=np.float32)
    if np.median(np.asarray(image)[::8, ::8]) < 0.5 * np.median(paper[::8, ::8]):
        return ImageOps.invert(image)  # It has light letters on a dark ground.
    return Image.fromarray((np.asarray(image) * (255 / np.maximum(paper, 1))).clip(0, 255).astype(np.uint8))


def _as_scan(image: Image.Image) -> ocr.PageImage:
    # Tesseract needs letters about thirty pixels tall, and a screenshot's are ten.
    zoom = min(max(1, _SHORTEST_SIDE / image.width), _LONGEST_SIDE / max(image.size), 3)
    size = (max(1, round(image.width * zoom)), max(1, round(image.height * zoom)))
    return ocr.PageImage(_evenly_lit(image).resize(size, Image.Resampling.BICUBIC), size[0] / _PAGE_WIDTH)
