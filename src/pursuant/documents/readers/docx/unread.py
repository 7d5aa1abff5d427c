"""Finds what a document shows but does not hold as its own text: pictures of pages and embedded files."""

import re
from collections.abc import Iterator

from pursuant.documents.readers.docx.markup import Element, W, integer

_EMU_PER_INCH = 914_400
_PER_INCH = {"pt": 72, "in": 1, "cm": 2.54, "mm": 25.4, "px": 96}
_VML_SIZE = re.compile(r"(?<![\w-])(width|height):\s*(\d{1,6}(?:\.\d+)?)(pt|in|cm|mm|px)")
# Areas are in square inches. A page of a contract has about 60 inside its margins, and 400 words.
_LARGEST_LOGO = 10
_SMALLEST_PAGE = 35
_WORDS_PER_AREA = 6


def embedded_warnings(body: Element) -> Iterator[str]:
    programs = [one.get("ProgID", "") for one in body.iter("{*}OLEObject")]
    if _has(body, W + "altChunk", W + "subDoc", W + "objectEmbed") or any("Equation" not in one for one in programs):
        yield "It has another file embedded in it, which was not read."
    if _has(body, W + "control"):
        yield "It has ActiveX form controls, whose labels and ticks were not read."
    if _has(body, "{*}relIds"):
        yield "It has a SmartArt diagram, whose text was not read."


def picture_areas(body: Element) -> list[float]:
    """The area of each picture that is larger than a logo or a signature."""
    areas = [_drawing_area(drawing) for drawing in body.iter(W + "drawing") if _is_picture(drawing)]
    areas += [_shape_area(shape) for shape in body.iter("{*}shape") if shape.find("{*}imagedata") is not None]
    return [area for area in areas if area > _LARGEST_LOGO]


def is_mostly_pictures(areas: list[float], text: str) -> bool:
    return sum(areas) * _WORDS_PER_AREA > len(text.split())


def has_page_picture(areas: list[float]) -> bool:
    return any(area >= _SMALLEST_PAGE for area in areas)


def _has(parent: Element, *tags: str) -> bool:
    return next(parent.iter(*tags), None) is not None


def _is_picture(drawing: Element) -> bool:
    return _has(drawing, "{*}blip") and not _has(drawing, W + "txbxContent")


def _drawing_area(drawing: Element) -> float:
    extent = next(drawing.iter("{*}extent"), drawing)
    return integer(extent.get("cx"), 0) * integer(extent.get("cy"), 0) / _EMU_PER_INCH**2


def _shape_area(shape: Element) -> float:
    inches = {side: float(size) / _PER_INCH[unit] for side, size, unit in _VML_SIZE.findall(shape.get("style", ""))}
    return inches.get("width", 0.0) * inches.get("height", 0.0)
