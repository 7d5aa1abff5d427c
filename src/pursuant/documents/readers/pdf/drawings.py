"""What shapes and images mean for the text: drawn bullets and boxes, struck-out words, scans."""

import ctypes
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from pursuant.documents.extraction import BULLET, TICKED, UNTICKED
from pursuant.documents.readers.pdf.model import Box, Word
from pursuant.documents.readers.pdf.wording import FIGURE
from pursuant.documents.readers.pdf.words import Frame

_SCAN_SHARE = 0.25
_SEGMENTS_OF_OUTLINED_TEXT = 5000
_LARGEST_BULLET, _LARGEST_BOX = 6.9, 16


class Shape(NamedTuple):
    box: Box
    handle: Any


def find_shapes(page: Any, frame: Frame) -> list[Shape]:
    """The page's paths, from top to bottom."""
    paths = (item for item in _objects(page) if pdfium.FPDFPageObj_GetType(item) == pdfium.FPDF_PAGEOBJ_PATH)
    return sorted((Shape(frame.box(*_bounds(path)), path) for path in paths), key=lambda shape: shape.box.top)


def is_pictured(page: Any, frame: Frame) -> bool:
    area = segments = 0.0
    for item in _objects(page):
        leaves = list(_leaves(item))
        segments += sum(max(pdfium.FPDFPath_CountSegments(leaf), 0) for leaf in leaves)
        if any(pdfium.FPDFPageObj_GetType(leaf) == pdfium.FPDF_PAGEOBJ_IMAGE for leaf in leaves):
            area += _area(frame.box(*_bounds(item)))
    return area > _SCAN_SHARE * _area(frame.box(*frame.crop)) or segments > _SEGMENTS_OF_OUTLINED_TEXT


def with_drawn_markers(shapes: list[Shape], words: list[Word]) -> list[Word]:
    """Browsers draw bullets and check boxes as shapes. Each becomes a word before the text that it marks."""
    by_height = sorted(words, key=lambda word: word.baseline)
    markers: dict[Word, Word] = {}
    for shape in sorted(filter(_is_small_square, shapes), key=lambda shape: _area(shape.box)):
        box = shape.box
        beside = _words_at(by_height, (box.top + box.bottom) / 2)
        marked = min((word for word in beside if word.left >= box.right), key=lambda word: word.left, default=None)
        if marked is None or marked.left - box.right > 2 * marked.size or FIGURE.fullmatch(marked.text):
            continue
        if not any(word.left < box.right and word.right > box.left - 2 for word in beside):
            markers[marked] = Word(_symbol(shape, shapes), box.left, box.right, marked.baseline, marked.size)
    return [part for word in words for part in (markers.get(word), word) if part]


def has_struck_words(shapes: list[Shape], words: list[Word]) -> bool:
    words = sorted(words, key=lambda word: word.baseline)
    for box, _ in shapes:
        if box.bottom - box.top < 2.5 and box.right - box.left > 10:
            crossed = [
                word
                for word in _words_at(words, (box.top + box.bottom) / 2)
                if word.left > box.left - 3 and word.right < box.right + 3
            ]
            if sum(word.right - word.left for word in crossed) > 0.7 * (box.right - box.left):
                return True
    return False


def _words_at(words: list[Word], y: float) -> list[Word]:
    """The words whose small letters lie across a height."""
    first, last = (bisect_left(words, y + reach, key=lambda word: word.baseline) for reach in (0, 12))
    return [word for word in words[first:last] if 0.12 * word.size < word.baseline - y < 0.55 * word.size]


def _is_small_square(shape: Shape) -> bool:
    width, height = shape.box.right - shape.box.left, shape.box.bottom - shape.box.top
    return 2 < width < _LARGEST_BOX and abs(width - height) < 0.15 * width


def _symbol(shape: Shape, shapes: list[Shape]) -> str:
    box = shape.box
    if box.right - box.left <= _LARGEST_BULLET:
        return BULLET
    first, last = (bisect_right(shapes, y, key=lambda other: other.box.top) for y in (box.top - 2, box.bottom))
    inside = (
        other.box for other in shapes[first:last] if box.left - 2 < other.box.left < other.box.right < box.right + 2
    )
    if any(other.bottom < box.bottom + 2 and 0.1 < _area(other) / _area(box) < 0.62 for other in inside):
        return TICKED
    return UNTICKED if _is_hollow(shape.handle) else BULLET


def _is_hollow(path: Any) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    colour = [ctypes.c_uint() for _ in "rgba"]
    pdfium.FPDFPageObj_GetFillColor(path, *colour)
    return bool(stroke.value) and (not fill.value or all(part.value > 240 for part in colour[:3]))


def _objects(page: Any) -> Iterator[Any]:
    return (pdfium.FPDFPage_GetObject(page, index) for index in range(pdfium.FPDFPage_CountObjects(page)))


def _leaves(item: Any) -> Iterator[Any]:
    if pdfium.FPDFPageObj_GetType(item) == pdfium.FPDF_PAGEOBJ_FORM:
        for index in range(pdfium.FPDFFormObj_CountObjects(item)):
            yield from _leaves(pdfium.FPDFFormObj_GetObject(item, index))
    else:
        yield item


def _bounds(item: Any) -> list[float]:
    edges = [ctypes.c_float() for _ in range(4)]
    pdfium.FPDFPageObj_GetBounds(item, *edges)
    return [edge.value for edge in edges]


def _area(box: Box) -> float:
    return (box.right - box.left) * (box.bottom - box.top)
