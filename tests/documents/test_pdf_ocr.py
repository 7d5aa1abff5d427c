import shutil

import pytest
from documents.pdf_files import Pdf
from PIL import Image

from pursuant.documents.passages import build_document
from pursuant.documents.readers.pdf import ocr, read
from pursuant.errors import UnreadableDocument

TYPED = "The supplier shall keep a record of each transfer."
SCANNED = (
    "The supplier shall report each breach to the customer within 48 hours of learning of it, and shall then help the "
    "customer to tell the people whose data was lost. The supplier shall bear the cost of that help, and shall keep a "
    "record of the breach for three years after the end of this agreement."
)
needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")


def scan(pdf, turn=0):
    return pdf.scan_of(Pdf().paragraph(SCANNED, 200, size=12), turn)


def typed_page():
    return Pdf().line(TYPED, 200).page()


@needs_tesseract
def test_a_crooked_scanned_page_is_read_and_marked():
    document = build_document("a.pdf", read(scan(typed_page(), turn=1).data()))
    assert document.text == f"{TYPED}\n{SCANNED}"
    assert [passage.page.ocr for passage in document.passages] == [False, True, True]
    assert document.warnings[0].startswith("The text of page 2 was read by OCR")
    assert not document.incomplete


@needs_tesseract
def test_an_upside_down_scan_is_read():
    assert read(scan(Pdf(), turn=180).data()).text == SCANNED


@needs_tesseract
def test_a_picture_without_words_leaves_the_document_complete():
    extraction = read(typed_page().picture(Image.new("L", (50, 50), 200)).data())
    assert (extraction.warnings, extraction.incomplete) == (["OCR found no text in the picture on page 2."], False)


@needs_tesseract
def test_a_broken_installation_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    with pytest.raises(UnreadableDocument, match="Tesseract failed"):
        read(scan(Pdf()).data())


@needs_tesseract
def test_too_many_scanned_pages_are_refused(monkeypatch):
    monkeypatch.setattr(ocr, "MOST_PAGES", 1)
    with pytest.raises(UnreadableDocument, match="limit of 1 pages"):
        read(scan(scan(Pdf()).page()).data())


def test_without_tesseract_a_stamped_scan_makes_the_document_incomplete(monkeypatch):
    monkeypatch.setenv("PATH", "")
    extraction = read(scan(typed_page()).line("Filed and sealed " * 10, 20, x=10, size=6).data())
    assert extraction.incomplete
    assert "page 2 is scanned" in extraction.warnings[0]
    assert "apt install tesseract-ocr" in extraction.warnings[0]
    assert not any(page.ocr for page in extraction.pages)


def test_without_tesseract_a_whole_scan_is_refused(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnreadableDocument, match=r"it is a scan\. Install Tesseract"):
        read(scan(Pdf()).data())


@pytest.mark.parametrize(("seen", "meant"), [("{", "["), ("{[", "["), ("}", "]"), ("{]", "[]"), ("{name}", "{name}")])
def test_a_misread_box_is_still_a_box(seen, meant):
    assert ocr._as_meant(seen, opens_line=True) == meant
