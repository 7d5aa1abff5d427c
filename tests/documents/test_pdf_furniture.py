"""Text that only looks like a running header or footer is kept."""

import pytest
from documents.pdf_files import Pdf

from pursuant.documents.readers.pdf import read

BODY = "The recipient shall keep the information secret, and shall use it only for the purpose that was agreed."


def judged(lines, pages, y, **style):
    """The first pages have one of the lines each."""
    pdf = Pdf()
    for number in range(pages):
        if number < len(lines):
            pdf.line(lines[number], y, **style)
        pdf.paragraph(f"{BODY} {BODY}", 300).page()
    extraction = read(pdf.data())
    return " ".join(extraction.text[block.start : block.end] for block in extraction.blocks if block.kind != "note")


@pytest.mark.parametrize(
    ("lines", "pages", "y", "style"),
    [
        (["Article 56", "Article 57"], 2, 40, {}),
        (["Scope 1 emissions", "Scope 2 emissions", "Scope 3 emissions"], 3, 45, {"size": 18}),
        (["Principle 1", "Principle 2"], 2, 45, {"bold": True}),
        (["Sub-processor 1", "Sub-processor 2", "Sub-processor 3"], 10, 100, {}),
        (["Tier 1 incidents", "Tier 2 incidents"], 8, 40, {}),
        (["We do not sell this data."] * 2, 8, 40, {}),
        (["* The fee is adjusted each year."] * 3, 10, 700, {"size": 8}),
        (["Location: United States"] * 3, 3, 700, {}),
        (["Encrypted at rest"] * 2, 5, 700, {}),
    ],
)
def test_text_that_recurs_at_the_edge_of_a_page_is_judged(lines, pages, y, style):
    text = judged(lines, pages, y, **style)
    assert all(text.count(line) == lines.count(line) for line in lines)


@pytest.mark.parametrize(
    ("lines", "pages", "y", "style"),
    [
        ([f"Acme terms {number}" for number in range(5, 9)], 4, 760, {"bold": True}),
        (["Acme keeps all rights."] * 4, 4, 760, {}),
        (["Acme terms"] * 2, 3, 700, {}),
        (["Acme annex"] * 2, 10, 40, {}),
        (["Acme annex | Page 1", "Acme annex | Page 2"], 10, 40, {"bold": True}),
    ],
)
def test_running_headers_and_footers_are_not_judged(lines, pages, y, style):
    assert "Acme" not in judged(lines, pages, y, **style)
