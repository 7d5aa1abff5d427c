"""Reads scans and pictures of text with the `tesseract` program, into the placed words that typed pages give."""

import os
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import mean, median
from typing import TYPE_CHECKING, NamedTuple

from lxml import etree

from pursuant.documents.extraction import BULLET
from pursuant.documents.readers.pdf.margins import without_line_numbers
from pursuant.documents.readers.pdf.model import Inset, PdfBox, PdfPage, PdfSheet, Word
from pursuant.documents.readers.pdf.runs import find_runs
from pursuant.documents.readers.pixels import MORE_THAN_A_LOGO
from pursuant.documents.readers.programs import find_tesseract

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PAGES = 500
_SECONDS_FOR_A_PAGE = 120
_LEAST_CONFIDENCE = 60
_MOST_STRAY_WORDS = 10
_MISREAD_BULLETS = frozenset("e¢«»°©®")
_MISREAD_BOX = re.compile(r"[\[{]+[\]}]*|[\]}]+")
_WIDEST_LETTER = 3  # ems
_INSTALL = (
    "Install Tesseract to read it by OCR (apt install tesseract-ocr, brew install tesseract, "
    "or winget install UB-Mannheim.TesseractOCR), or use the original file"
)
_ILLEGIBLE = "Text recognition (OCR) could not make it out. Use the original file or a better scan"
_FAILED = "Tesseract failed on it. Check that `tesseract --list-langs` lists eng"
_FAILURES = (subprocess.SubprocessError, OSError, etree.XMLSyntaxError)
_MARGIN = 20  # pixels


class PageImage(NamedTuple):
    image: "Image"
    """In shades of grey."""
    scale: float
    """Pixels to a point."""

    def turned(self, degrees_clockwise: int) -> "PageImage":
        return PageImage(self.image.rotate(-degrees_clockwise, expand=True), self.scale)


@dataclass(slots=True)
class _Recognised:
    picture: PageImage
    words: list[Word]
    confidence: float


def recognise(pages: list[PdfPage], render: Callable[[int], PageImage], done: int = 0) -> str:
    """Give each page its text where that can be read, and return what to tell the user about the rest.

    `render` takes a page's number. `done` is how many pictures of the same file were looked at before.
    """
    if obstacle := _obstacle(len(pages) + done):
        return obstacle
    legible: list[tuple[PdfPage, list[Word], tuple[float, ...]]] = []
    advice = _ILLEGIBLE
    for page in pages:
        try:
            found = _read_upright(render(page.number))
        except _FAILURES:
            advice = _FAILED
            break
        if found.confidence >= _LEAST_CONFIDENCE:
            legible.append((page, found.words, tuple(side / found.picture.scale for side in found.picture.image.size)))
        elif len(found.words) <= _MOST_STRAY_WORDS:
            page.wordless = True
    usual = median([word.size for _, words, _ in legible for word in words] or [0])
    unnumbered = without_line_numbers([words for _, words, _ in legible])
    for (page, _, (width, height)), words in zip(legible, unnumbered, strict=True):
        page.sheets = [PdfSheet(find_runs(_evenly_sized(words, usual), page.number), width, height)]
        page.ocr, page.garbled = True, False
    return advice


def recognise_insets(pages: list[PdfPage], render: Callable[[int], PageImage]) -> str:
    """Add the text of each picture to its typed page, and leave in `insets` those that may hold unread text."""
    advice = _obstacle(sum(len(page.insets) for page in pages))
    try:
        for page in [] if advice else pages:
            picture = render(page.number)
            page.insets = [inset for inset in page.insets if not _read_inset(page, inset, picture.turned(inset.turn))]
    except _FAILURES:
        advice = _FAILED
    for page in pages:
        page.insets = [inset for inset in page.insets if inset.strokes > MORE_THAN_A_LOGO]
    return advice or _ILLEGIBLE


def is_statement(words: list[Word]) -> bool:
    """Check whether recognised words are more than the name and motto in a logo, or the lettering in a photograph."""
    real = [word.text for word in words if sum(map(str.isalpha, word.text)) > 1]
    has_figure = any(word.text[-1].isdigit() or word.text[0].isdigit() for word in words)
    ends_sentence = any(text.endswith(".") and text[0].islower() for text in real)
    return len(real) > _MOST_STRAY_WORDS or (len(real) >= 3 and has_figure) or (len(real) >= 4 and ends_sentence)


def _obstacle(count: int) -> str:
    if not find_tesseract():
        return _INSTALL
    if count > MOST_PAGES:
        return f"Text recognition (OCR) has a limit of {MOST_PAGES} pages and pictures a file. Split the file"
    return ""


def _evenly_sized(words: list[Word], usual: float) -> list[Word]:
    # Measured sizes wander from line to line, and a change of size would end a paragraph.
    return [word._replace(size=usual) if 0.7 < word.size / usual < 1.25 else word for word in words]


def _read_inset(page: PdfPage, inset: Inset, picture: PageImage) -> bool:
    """Put a picture's words where they stand on the page. Return whether nothing in it is left unread."""
    from PIL import ImageOps, ImageStat

    scale, sheet = picture.scale, page.sheets[0]
    left, top = max(inset.box.left, 0), max(inset.box.top, 0)
    right, bottom = min(inset.box.right, sheet.width), min(inset.box.bottom, sheet.height)
    if right - left < 1 or bottom - top < 1:
        return True
    cut = picture.image.crop((left * scale, top * scale, right * scale, bottom * scale))
    ground = ImageStat.Stat(cut).median[0]
    found = _read_upright(PageImage(ImageOps.expand(cut, _MARGIN, ground), scale))
    if found.confidence < _LEAST_CONFIDENCE:
        return len(found.words) <= _MOST_STRAY_WORDS and inset.strokes < 4 * MORE_THAN_A_LOGO
    x, y = left - _MARGIN / scale, top - _MARGIN / scale
    placed = [
        each._replace(left=each.left + x, right=each.right + x, baseline=each.baseline + y) for each in found.words
    ]
    typed = [PdfBox(run.left - 2, run.baseline - run.size, run.right + 2, run.baseline + 3) for run in sheet.runs]
    words = [word for word in placed if not any(box.holds(word) for box in typed)]
    if is_statement(words):
        runs = find_runs(_evenly_sized(words, median(word.size for word in words)), page.number)
        after = max((run.order for run in sheet.runs if run.baseline < top and run.left < right), default=-1)
        sheet.runs += [replace(run, order=after + (run.order + 1) / (len(words) + 2)) for run in runs]
        page.ocr = True
    return True


def _read_upright(picture: PageImage) -> _Recognised:
    found = _read(picture)
    if found.confidence >= _LEAST_CONFIDENCE or not found.words:
        return found
    # This needs data that not every installation has, and fails on a page with little text.
    turn = re.search(rb"Rotate: (90|180|270)", _tesseract(picture, "--psm", "0", check=False))
    return _read(picture.turned(int(turn[1]))) if turn else found


def _tesseract(picture: PageImage, *options: str, check: bool) -> bytes:
    return subprocess.run(
        [find_tesseract() or "tesseract", "stdin", "stdout", "--dpi", "300", *options],
        input=b"P5 %d %d 255\n" % picture.image.size + picture.image.tobytes(),
        capture_output=True,
        timeout=_SECONDS_FOR_A_PAGE,
        check=check,
        # Its own threads make it slower when documents are read side by side.
        env={**os.environ, "OMP_THREAD_LIMIT": "1"},
    ).stdout


def _read(picture: PageImage) -> _Recognised:
    hocr = _tesseract(picture, "-l", "eng", "-c", "tessedit_create_hocr=1", check=True)
    root = etree.fromstring(hocr, etree.XMLParser(resolve_entities=False))
    lines = [line for line in root.iter("{*}span") if "x_size" in line.get("title", "")]
    skew = median([_numbers(line, "baseline")[0] for line in lines if len(line) > 5] or [0])
    words = [word for line in lines for word in _words(line, skew, picture.scale)]
    # Tesseract reads sideways lines well, but gives their places on the page as it lies.
    confidences = [
        0 if "textangle" in line.get("title", "") else _numbers(word, "x_wconf")[0]
        for line in lines
        for word in line
        if (word.text or "").strip()
    ]
    return _Recognised(picture, words, mean(confidences or [0]))


def _words(line: etree._Element, skew: float, scale: float) -> list[Word]:
    """Return the words of a line, placed as if the sheet had lain straight."""
    left, _, right, bottom = _numbers(line, "bbox")
    slope, offset = _numbers(line, "baseline")
    y = bottom + offset + slope * (right - left) / 2
    baseline, size = (y - skew * (left + right) / 2) / scale, max(round(_numbers(line, "x_size")[0] / scale, 1), 1)
    words: list[Word] = []
    for word in line:
        text = (word.text or "").strip()
        start, _, end, _ = ((edge + skew * y) / scale for edge in _numbers(word, "bbox"))
        # A ruled line comes back as a letter or two that span the page.
        if text and end - start < _WIDEST_LETTER * size * len(text):
            words.append(Word(_as_meant(text, opens_line=not words), start, end, baseline, size))
    return words


def _as_meant(text: str, *, opens_line: bool) -> str:
    if _MISREAD_BOX.fullmatch(text):
        return ("[" if text[0] in "[{" else "") + ("]" if text[-1] in "]}" else "")
    return BULLET if opens_line and text in _MISREAD_BULLETS else text


def _numbers(element: etree._Element, name: str) -> list[float]:
    """Read a property from a title such as `bbox 10 20 90 40; baseline 0.002 -7`."""
    found = re.search(rf"\b{name} ([^;]+)", element.get("title", ""))
    return [float(number) for number in found[1].split()] if found else [0, 0]
