"""Asks PDFium for the words of a page, with their places and fonts."""

import ctypes
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from pursuant.documents.readers.pdf.characters import SUPERSCRIPTS, UNKNOWN, plain
from pursuant.documents.readers.pdf.model import Box, Word

_WORD = re.compile(r"[^ \t\r\n\xa0\u2000-\u200a\u202f\u3000\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_BOLD_FONT = re.compile(r"bold|black|heavy|demi|[-,](?:bd|blk|hv|medi(?!um))|cmbx|\.b$")
_REAL_WORD = re.compile(r"\W*[A-Z]?[a-z]*[aeiouy][a-z]*\W*")
_MOST_SKEW = 12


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

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x0, y0), (x1, y1) = self.point(left, bottom), self.point(right, top)
        return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


class _Style(NamedTuple):
    font: str
    size: float
    bold: bool
    turns: int | None
    """None for diagonal text."""


class WordReader:
    """Looks up the ends of each word only: a call into PDFium for every character would be most of the work."""

    def __init__(self, text_page: Any, crop: tuple[float, float, float, float]) -> None:
        self._page = text_page
        self._frames = [Frame(crop, turns) for turns in range(4)]
        self._styles: dict[bytes, _Style] = {}
        self._fonts: dict[bytes, str] = {}
        self._x, self._y, self._rect = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()

    def read(self) -> tuple[dict[Frame, list[Word]], str]:
        """The words in drawing order for each direction, and any diagonal text."""
        matches = list(_WORD.finditer(self._characters()))
        unmapped = self._unmapped(matches)
        words: dict[int, list[Word]] = defaultdict(list)
        diagonal = []
        for match in matches:
            style = self._style(match.start())
            text = UNKNOWN if match.start() in unmapped else plain(match[0], style.font)
            if style.turns is None:
                diagonal.append(text)
            elif text:
                words[style.turns].append(self._place(text, match, style, self._frames[style.turns]))
        return {self._frames[turns]: found for turns, found in words.items()}, " ".join(diagonal)

    def _characters(self) -> str:
        """One character for each of PDFium's indices."""
        count = pdfium.FPDFText_CountChars(self._page)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._page, 0, count, buffer) - 1
        text = bytes(buffer)[: 2 * max(written, 0)].decode("utf-16-le", "replace")
        if len(text) == written == count:
            return text
        # The quick call leaves out control characters, which would shift the indices.
        return "".join(chr(min(pdfium.FPDFText_GetUnicode(self._page, index), 0x10FFFF)) for index in range(count))

    def _unmapped(self, matches: list[re.Match[str]]) -> set[int]:
        """A font with no Unicode table gives its own codes, which in some fonts are the right letters anyway."""
        doubtful = [m for m in matches if len(m[0]) > 1 and pdfium.FPDFText_HasUnicodeMapError(self._page, m.start())]
        readable = sum(1 for match in doubtful if len(match[0]) < 30 and _REAL_WORD.fullmatch(match[0]))
        return set() if 2 * readable > len(doubtful) else {match.start() for match in doubtful}

    def _place(self, text: str, match: re.Match[str], style: _Style, frame: Frame) -> Word:
        left, baseline = self._origin(match.start(), frame)
        rect = self._rect
        pdfium.FPDFText_GetLooseCharBox(self._page, match.end() - 1, rect)
        right = max(frame.point(rect.right, rect.top)[0], frame.point(rect.left, rect.bottom)[0], left)
        if text[-1].isdigit() and len(text) == len(match[0]):
            text = self._mark_superscript(text, match.start(), baseline - 0.2 * style.size, frame)
        return Word(text, left, right, baseline, style.size, style.bold)

    def _mark_superscript(self, text: str, start: int, raised: float, frame: Frame) -> str:
        """Keeps a footnote mark from turning 30 into 301, or from hiding the end of a sentence."""
        end = len(text)
        while end > 1 and self._origin(start + end - 1, frame)[1] < raised:
            end -= 1
        return text[:end] if text[end - 1] in ".,;:" else text[:end] + text[end:].translate(SUPERSCRIPTS)

    def _origin(self, index: int, frame: Frame) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._page, index, self._x, self._y)
        return frame.point(self._x.value, self._y.value)

    def _style(self, index: int) -> _Style:
        text_object = pdfium.FPDFText_GetTextObject(self._page, index)
        address = bytes(text_object)
        if address not in self._styles:
            self._styles[address] = self._read_style(index, text_object)
        return self._styles[address]

    def _read_style(self, index: int, text_object: Any) -> _Style:
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._page, index, matrix)
        font_size = pdfium.FPDFText_GetFontSize(self._page, index)
        size = abs(font_size * (matrix.a * matrix.d - matrix.b * matrix.c)) / (math.hypot(matrix.a, matrix.b) or 1)
        angle = math.degrees(math.atan2(matrix.b * font_size, matrix.a * font_size))
        turns = round(angle / 90)
        font = self._font_name(pdfium.FPDFTextObj_GetFont(text_object))
        thickened = pdfium.FPDFTextObj_GetTextRenderMode(text_object) == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        # Bitmap fonts carry their scale inside, and report a size of almost nothing.
        size = round(size, 1) if size > 1 else 10.0
        upright = abs(angle - 90 * turns) < _MOST_SKEW
        return _Style(font, size, thickened or bool(_BOLD_FONT.search(font)), turns % 4 if upright else None)

    def _font_name(self, font: Any) -> str:
        address = bytes(font)
        if address not in self._fonts:
            name = ctypes.create_string_buffer(256)
            pdfium.FPDFFont_GetBaseFontName(font, name, len(name))
            self._fonts[address] = name.value.decode("latin-1").lower()
        return self._fonts[address]
