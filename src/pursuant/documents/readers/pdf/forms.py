"""Form fields and typed-on text, which lie over the page and are not part of its text."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

import pypdfium2.raw as pdfium

from pursuant.documents.extraction import TICKED, UNTICKED
from pursuant.documents.readers.pdf.model import Frame, PdfBox, Word

_BOXES = {pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON}
_WRITTEN = {pdfium.FPDF_FORMFIELD_TEXTFIELD, pdfium.FPDF_FORMFIELD_COMBOBOX, pdfium.FPDF_FORMFIELD_LISTBOX}


def fill_in(page: Any, form: Any, frame: Frame, words: list[Word]) -> list[Word]:
    """Return the words with each field's value in its place, and without the blanks that the values were written on."""
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        value, rect = " ".join(_value(annotation, form).split()), pdfium.FS_RECTF()
        pdfium.FPDFAnnot_GetRect(annotation, rect)
        pdfium.FPDFPage_CloseAnnot(annotation)
        if value:
            words = _insert(value, frame.box(rect.left, rect.bottom, rect.right, rect.top), words)
    return words


def _value(annotation: Any, form: Any) -> str:
    if pdfium.FPDFAnnot_GetFlags(annotation) & pdfium.FPDF_ANNOT_FLAG_HIDDEN:
        return ""
    subtype = pdfium.FPDFAnnot_GetSubtype(annotation)
    if subtype == pdfium.FPDF_ANNOT_FREETEXT:
        return _string(partial(pdfium.FPDFAnnot_GetStringValue, annotation, b"Contents"))
    if subtype != pdfium.FPDF_ANNOT_WIDGET:
        return ""
    kind = pdfium.FPDFAnnot_GetFormFieldType(form, annotation)
    if kind in _WRITTEN:
        return _string(partial(pdfium.FPDFAnnot_GetFormFieldValue, form, annotation))
    # Merging files often loses the form and leaves its fields, which still show.
    own = partial(pdfium.FPDFAnnot_GetStringValue, annotation)
    state = _string(partial(own, b"AS"))
    if kind in _BOXES or state:
        return UNTICKED if state in {"", "Off"} else TICKED
    return _string(partial(own, b"V"))


def _string(fetch: Callable[[Any, int], int]) -> str:
    length = fetch(None, 0)
    buffer = (ctypes.c_ushort * (length // 2))()
    fetch(buffer, length)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")


def _insert(value: str, box: PdfBox, words: list[Word]) -> list[Word]:
    def is_level(word: Word) -> bool:
        return box.top < word.baseline - 0.3 * word.size < min(box.bottom, box.top + 24)

    def is_blank(word: Word) -> bool:
        return is_level(word) and box.left < (word.left + word.right) / 2 < box.right and not word.text.strip("_.☐")

    words = [word for word in words if not is_blank(word)]
    level = [(index, word) for index, word in enumerate(words) if is_level(word)]
    if level:
        index, nearest = min(level, key=lambda entry: max(box.left - entry[1].right, entry[1].left - box.right))
        index += nearest.left < box.left
        baseline, size = nearest.baseline, nearest.size
    else:
        index = max((index + 1 for index, word in enumerate(words) if word.baseline < box.top), default=0)
        baseline, size = box.top + 10, words[index - 1].size if words else 10.0
    return [*words[:index], Word(value, box.left, box.right, baseline, size), *words[index:]]
