"""Asks PDFium for the words of a page, with their places and fonts."""

import ctypes
import math
import re
import struct
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import filterfalse, pairwise
from statistics import median_low
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from pursuant.documents.readers.pdf.characters import UNKNOWN, plain
from pursuant.documents.readers.pdf.model import Frame, Word
from pursuant.documents.readers.pdf.objects import Colour, fill_colour
from pursuant.documents.superscripts import RAISED_DIGITS, as_raised, is_mark

_WORD = re.compile(r"[^ \t\r\n\xa0\u2000-\u200a\u202f\u3000\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_BOLD_FONT = re.compile(r"bold|black|heavy|demi|[-,](?:bd|blk|hv|medi(?!um))|cmbx|\.b$", re.IGNORECASE)
_REAL_WORD = re.compile(r"\W*[A-Z]?[a-z]*[aeiouy][a-z]*\W*")
_SMALL_WORD = re.compile(r"[b-df-hj-np-tv-xz]{0,3}[aeiouy][a-z]{0,20}")
_DIGIT = re.compile(r"\d(?=\D*$)")
_RAISED_END = f"{RAISED_DIGITS}⁾"
_SMALLEST_INITIAL = 13  # points
_MOST_SKEW = 12
# In ems. PDFium misses some spaces that are narrower than a font's own.
_TIGHT_SPACE, _NARROWEST_SPACE = 0.2, 0.085
_LONGEST_WORD = 22


class TextStyle(NamedTuple):
    font: str
    size: float
    bold: bool
    turns: int | None
    """None for diagonal text."""
    colour: Colour
    is_invisible: bool
    is_on_a_layer: bool
    is_symbolic: bool


class WordReader:
    """Looks up the ends of each word only: a call into PDFium for every character would be most of the work."""

    def __init__(self, text_page: Any, crop: tuple[float, float, float, float], *, has_layers: bool) -> None:
        self._has_layers = has_layers
        self._page = text_page
        self._frames = [Frame(crop, turns) for turns in range(4)]
        self._styles: dict[bytes, TextStyle] = {}
        self.addresses: dict[int, bytes] = {}
        """The text object of each word's first character."""
        self.unknown_fonts: set[str] = set()
        self._fonts: dict[bytes, str] = {}
        self._x, self._y, self._rect = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()
        self._matrix = pdfium.FS_MATRIX()
        # Passing references that were made once is faster than having them made for each call.
        self._to_x, self._to_y, self._to_rect, self._to_matrix = map(
            ctypes.byref, (self._x, self._y, self._rect, self._matrix)
        )

    def read(self) -> tuple[dict[Frame, list[Word]], str]:
        """Return the words in drawing order for each direction, and any diagonal text."""
        matches = list(_WORD.finditer(self._characters()))
        unmapped = self._unmapped(matches)
        words: dict[int, list[Word]] = defaultdict(list)
        diagonal = []
        for match in matches:
            span, text = match.span(), match[0]
            style = self._style(span[0])
            if span[0] in unmapped:
                text = UNKNOWN
            elif style.is_symbolic or not (text.isascii() and text.isprintable()):
                text = plain(text, style.font.lower())
            if UNKNOWN in text:
                self.unknown_fonts.add(style.font.rpartition("+")[2])
            if style.turns is None:
                diagonal.append(text)
            elif text:
                words[style.turns].append(self._place(text, span, style, self._frames[style.turns]))
        directions = {self._frames[turns]: found for turns, found in words.items()}
        mended = {frame: _with_marks(self._spaced(found, frame)) for frame, found in directions.items()}
        return mended, " ".join(diagonal)

    def style_of(self, word: Word) -> TextStyle:
        return self._styles[self.addresses[word.span[0]]]

    def text_object(self, word: Word) -> Any:
        return pdfium.FPDFText_GetTextObject(self._page, word.span[0])

    def character_spans(self, word: Word, frame: Frame) -> list[tuple[float, float]]:
        """Return the left and right edge of each of a word's characters."""
        return [(self._origin(index, frame)[0], self._right(index, frame)) for index in range(*word.span)]

    def _spaced(self, words: list[Word], frame: Frame) -> list[Word]:
        """Split the words that hide a narrow space. Only those on tightly set lines are looked into."""
        narrow = Counter(
            word.baseline
            for before, word in pairwise(words)
            if 0 < word.left - before.right < _TIGHT_SPACE * word.size and word.baseline == before.baseline
        )
        lengths = Counter([word.baseline for word in words])
        # A letter that overhangs its box, as "f" does, makes a single space look narrow.
        tight = {line for line, count in narrow.items() if 3 * count >= lengths[line] - 1}
        is_tight_page = 2 * len(tight) > len(lengths)
        spaced: list[Word] = []
        for word in words:
            is_doubtful = is_tight_page or word.baseline in tight or len(word.text) > _LONGEST_WORD
            if word.size > _SMALLEST_INITIAL and self._has_large_initial(word):
                spaced += self._cut(word, [1], frame)
            elif is_doubtful and len(word.text) > 2:
                spaced += self._cut(word, self._narrow_spaces(word, frame), frame)
            else:
                spaced.append(word)
        return spaced

    def _has_large_initial(self, word: Word) -> bool:
        first, end = word.span
        return (
            1 < len(word.text) == end - first
            and word.text[0].isupper()
            and 1.7 * self._style(first + 1).size < word.size
        )

    def _narrow_spaces(self, word: Word, frame: Frame) -> list[int]:
        text, (first, end) = word.text, word.span
        if len(text) != end - first or not text.isascii():
            return []
        gaps = [after[0] - before[1] for before, after in pairwise(self.character_spans(word, frame))]
        # Letters may be spaced out evenly, and thousands are set off by thin spaces.
        widest = max(median_low(gaps), 0) + _NARROWEST_SPACE * word.size
        return [
            at
            for at, gap in enumerate(gaps, 1)
            if gap > widest
            and text[at].isalnum()
            and text[at - 1] not in "-/([$'"
            and not text[at - 1 : at + 1].isdigit()
        ]

    def _cut(self, word: Word, cuts: list[int], frame: Frame) -> list[Word]:
        if not cuts:
            return [word]
        first = word.span[0]
        return [
            self._place(word.text[start:stop], (first + start, first + stop), self._style(first + start), frame)
            for start, stop in pairwise([0, *cuts, len(word.text)])
        ]

    def _characters(self) -> str:
        """Return one character for each of PDFium's indices."""
        count = pdfium.FPDFText_CountChars(self._page)
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._page, 0, count, buffer) - 1
        text = bytes(buffer)[: 2 * max(written, 0)].decode("utf-16-le", "replace")
        if len(text) == written == count:
            return text
        # The quick call leaves out control characters, which would shift the indices.
        return "".join(chr(min(pdfium.FPDFText_GetUnicode(self._page, index), 0x10FFFF)) for index in range(count))

    def _unmapped(self, matches: list[re.Match[str]]) -> set[int]:
        """Find the words in a font with no Unicode table, unless its own codes happen to be the right letters."""
        longer = [match for match in matches if len(match[0]) > 1]
        # A word of small letters with a vowel is no string of codes, which spares most of the calls.
        if not any(map(self._has_no_mapping, filterfalse(lambda match: _SMALL_WORD.fullmatch(match[0]), longer))):
            return set()
        doubtful = list(filter(self._has_no_mapping, longer))
        readable = sum(1 for match in doubtful if len(match[0]) < 30 and _REAL_WORD.fullmatch(match[0]))
        return set() if 2 * readable > len(doubtful) else {match.start() for match in doubtful}

    def _has_no_mapping(self, word: re.Match[str]) -> bool:
        return bool(pdfium.FPDFText_HasUnicodeMapError(self._page, word.start()))

    def _place(self, text: str, span: tuple[int, int], style: TextStyle, frame: Frame) -> Word:
        start, end = span
        left, baseline = self._origin(start, frame)
        if not text.isalpha() and len(text) == end - start and (digit := _DIGIT.search(text, 1)):
            text = self._mark_superscript(text, start, digit.start(), baseline - 0.2 * style.size, frame)
        return Word(text, left, max(self._right(end - 1, frame), left), baseline, style.size, style.bold, span)

    def _mark_superscript(self, text: str, start: int, last_digit: int, raised: float, frame: Frame) -> str:
        """Keep a footnote mark from turning 30 into 301, or from hiding the end of a sentence."""

        def is_raised(at: int) -> bool:
            return 0 < at < len(text) and self._origin(start + at, frame)[1] < raised

        if not is_raised(last_digit):
            return text
        first, end = last_digit, last_digit + 1 + is_raised(last_digit + 1)
        while is_raised(first - 1):
            first -= 1
        mark = "" if text[first - 1] in ".,;:" and end == len(text) else as_raised(text[first:end])
        return text[:first] + mark + text[end:]

    def _right(self, index: int, frame: Frame) -> float:
        rect = self._rect
        pdfium.FPDFText_GetLooseCharBox(self._page, index, self._to_rect)
        if frame.turns == 0:
            return float(rect.right - frame.crop[0])
        return max(frame.point(rect.right, rect.top)[0], frame.point(rect.left, rect.bottom)[0])

    def _origin(self, index: int, frame: Frame) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._page, index, self._to_x, self._to_y)
        if frame.turns == 0:
            return self._x.value - frame.crop[0], frame.crop[3] - self._y.value
        return frame.point(self._x.value, self._y.value)

    def _style(self, index: int) -> TextStyle:
        text_object = pdfium.FPDFText_GetTextObject(self._page, index)
        address = self.addresses[index] = bytes(text_object)
        style = self._styles.get(address)
        if style is None:
            pdfium.FPDFText_GetMatrix(self._page, index, self._to_matrix)
            style = self._styles[address] = _text_style(
                bytes(self._matrix)[:16],
                pdfium.FPDFText_GetFontSize(self._page, index),
                self._font_name(pdfium.FPDFTextObj_GetFont(text_object)),
                pdfium.FPDFTextObj_GetTextRenderMode(text_object),
                fill_colour(text_object),
                self._has_layers and _is_on_a_layer(text_object),
            )
        return style

    def _font_name(self, font: Any) -> str:
        address = bytes(font)
        if address not in self._fonts:
            name = ctypes.create_string_buffer(256)
            pdfium.FPDFFont_GetBaseFontName(font, name, len(name))
            self._fonts[address] = name.value.decode("latin-1")
        return self._fonts[address]


@lru_cache(maxsize=1024)  # Thousands of text objects share a few styles.
def _text_style(matrix: bytes, font_size: float, font: str, mode: int, colour: Colour, on_layer: bool) -> TextStyle:
    a, b, c, d = struct.unpack("4f", matrix)
    size = abs(font_size * (a * d - b * c)) / (math.hypot(a, b) or 1)
    angle = math.degrees(math.atan2(b * font_size, a * font_size))
    turns = round(angle / 90)
    return TextStyle(
        font=font,
        # Bitmap fonts carry their scale inside, and report a size of almost nothing.
        size=round(size, 1) if size > 1 else 10.0,
        bold=mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD_FONT.search(font)),
        turns=turns % 4 if abs(angle - 90 * turns) < _MOST_SKEW else None,
        colour=colour,
        is_invisible=mode in {pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP},
        is_on_a_layer=on_layer,
        is_symbolic="wingdings" in font.lower(),
    )


def _is_on_a_layer(item: Any) -> bool:
    for index in range(pdfium.FPDFPageObj_CountMarks(item)):
        name, length = (ctypes.c_ushort * 8)(), ctypes.c_ulong()
        pdfium.FPDFPageObjMark_GetName(pdfium.FPDFPageObj_GetMark(item, index), name, 16, length)
        if length.value == 6 and bytes(name).startswith("OC".encode("utf-16-le")):
            return True
    return False


def _with_marks(words: list[Word]) -> list[Word]:
    """Attach a small, raised number to the word before it, where a space has set it apart."""
    marked = words[:1]
    for word in words[1:]:
        before = marked[-1]
        if word.size == before.size and word.text not in ".,;:":
            marked.append(word)
            continue
        is_raised = word.size < 0.9 * before.size and 0.2 < (before.baseline - word.baseline) / before.size < 0.7
        is_raised &= not before.text.endswith(("(", "["))  # The brackets keep it apart.
        if is_raised and -1 < word.left - before.right < 0.6 * before.size and is_mark(word.text.rstrip(".,;")):
            mark = word.text.rstrip(".,;")
            text = before.text + ("" if before.text[-1] in ".,;:" else as_raised(mark)) + word.text[len(mark) :]
            marked[-1] = before._replace(text=text, right=word.right)
        elif word.text in ".,;:" and before.text[-1] in _RAISED_END and word.left - before.right < 0.15 * word.size:
            marked[-1] = before._replace(text=before.text + word.text, right=word.right)
        else:
            marked.append(word)
    return marked
