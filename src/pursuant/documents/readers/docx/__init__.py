"""Word documents, read as Word shows them with all changes accepted.

A locator counts elements of `w:body` in document order, from 1, in the file as it stands: `paragraph 12` is the twelfth
`w:p` at any depth, and `footnote 2` or `endnote 2` is the note of the second reference of its kind.
"""

from pursuant.documents.extraction import Extraction
from pursuant.documents.readers.docx import unread
from pursuant.documents.readers.docx.content import assemble
from pursuant.documents.readers.docx.flow import Flow
from pursuant.documents.readers.docx.package import open_package
from pursuant.errors import UnreadableDocument

__all__ = ["read"]


def read(data: bytes) -> Extraction:
    package = open_package(data)
    flow = Flow(package)
    extraction = assemble(flow.read())
    embedded = list(unread.embedded_warnings(package.body))
    pictures = unread.picture_areas(package.body)
    if not extraction.text:
        raise UnreadableDocument(_why_no_text(bool(embedded), bool(pictures), bool(flow.warnings)))
    extraction.warnings = [*sorted(flow.warnings), *embedded]
    extraction.incomplete = bool(embedded) or flow.lost_a_note
    if unread.is_mostly_pictures(pictures, extraction.text):
        extraction.warnings.append("It is mostly pictures, such as scanned pages, and any text in them was not read.")
        extraction.incomplete = True
    elif unread.has_page_picture(pictures):
        extraction.warnings.append("It has a picture the size of a page, and any text in it was not read.")
    return extraction


def _why_no_text(has_embedded: bool, has_pictures: bool, has_text_left_out: bool) -> str:
    if has_embedded:
        return "all of its content is in an embedded file or object. Paste that into a new Word document as text"
    if has_pictures:
        return "it holds only pictures, such as scanned pages. Run text recognition (OCR) on it first"
    return "all of its text is deleted, hidden or struck through" if has_text_left_out else "it holds no text"
