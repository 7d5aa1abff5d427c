"""Reads scanned pages with the `tesseract` program, into the same placed words that other pages give."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from statistics import mean, median

from lxml import etree

from pursuant.documents.extraction import BULLET
from pursuant.documents.readers.pdf.loading import Picture, render
from pursuant.documents.readers.pdf.model import PdfPage, Sheet, Word
from pursuant.documents.readers.pdf.runs import find_runs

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


@dataclass(slots=True)
class _Reading:
    picture: Picture
    words: list[Word]
    confidence: float


def recognise(data: bytes, pages: list[PdfPage]) -> str:
    """Gives each page its text where it can. Returns what to tell the user about the rest."""
    if not shutil.which("tesseract"):
        return _INSTALL
    if len(pages) > MOST_PAGES:
        return f"Text recognition (OCR) has a limit of {MOST_PAGES} pages a file. Split the file"
    legible: list[tuple[PdfPage, list[Word], float, float]] = []
    advice = _ILLEGIBLE
    for page in pages:
        try:
            reading = _read_upright(data, page.number)
        except (subprocess.SubprocessError, OSError, etree.XMLSyntaxError):
            advice = _FAILED
            break
        if reading.confidence >= _LEAST_CONFIDENCE:
            legible.append((page, reading.words, *reading.picture.size_in_points))
        elif len(reading.words) <= _MOST_STRAY_WORDS:
            page.wordless = True
    usual = median([word.size for _, words, _, _ in legible for word in words] or [0])
    for page, words, width, height in legible:
        # Measured sizes wander from line to line, and a change of size would end a paragraph.
        even = [word._replace(size=usual) if 0.7 < word.size / usual < 1.25 else word for word in words]
        page.sheets, page.ocr, page.garbled = [Sheet(find_runs(even, page.number), width, height)], True, False
    return advice


def _read_upright(data: bytes, number: int) -> _Reading:
    reading = _read(render(data, number, turn=0))
    if reading.confidence >= _LEAST_CONFIDENCE or not reading.words:
        return reading
    # This needs data that not every installation has, and fails on a page with little text.
    orientation = _tesseract(reading.picture, "--psm", "0", check=False)
    turn = re.search(rb"Rotate: (90|180|270)", orientation)
    return _read(render(data, number, turn=int(turn[1]))) if turn else reading


def _tesseract(picture: Picture, *options: str, check: bool) -> bytes:
    return subprocess.run(
        ["tesseract", "stdin", "stdout", "--dpi", "300", *options],
        input=picture.pgm,
        capture_output=True,
        timeout=_SECONDS_FOR_A_PAGE,
        check=check,
        # Its own threads make it slower when documents are read side by side.
        env={**os.environ, "OMP_THREAD_LIMIT": "1"},
    ).stdout


def _read(picture: Picture) -> _Reading:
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
    return _Reading(picture, words, mean(confidences or [0]))


def _words(line: etree._Element, skew: float, scale: float) -> list[Word]:
    """The words of a line, placed as if the sheet had lain straight."""
    left, _, right, bottom = _numbers(line, "bbox")
    slope, offset = _numbers(line, "baseline")
    y = bottom + offset + slope * (right - left) / 2
    baseline, size = (y - skew * (left + right) / 2) / scale, max(round(_numbers(line, "x_size")[0] / scale, 1), 1)
    words: list[Word] = []
    for word in line:
        text = (word.text or "").strip()
        start, _, end, _ = ((edge + skew * y) / scale for edge in _numbers(word, "bbox"))
        # A ruled line comes back as a letter or two that span the page.
        if end - start < _WIDEST_LETTER * size * len(text):
            words.append(Word(_as_meant(text, opens_line=not words), start, end, baseline, size))
    return words


def _as_meant(text: str, *, opens_line: bool) -> str:
    if _MISREAD_BOX.fullmatch(text):
        return ("[" if text[0] in "[{" else "") + ("]" if text[-1] in "]}" else "")
    return BULLET if opens_line and text in _MISREAD_BULLETS else text


def _numbers(element: etree._Element, name: str) -> list[float]:
    """A property from a title such as `bbox 10 20 90 40; baseline 0.002 -7`."""
    found = re.search(rf"\b{name} ([^;]+)", element.get("title", ""))
    return [float(number) for number in found[1].split()] if found else [0, 0]
