import textwrap

import pytest

from pursuant.documents.readers.text import read
from pursuant.errors import UnreadableDocument

CLAUSE = (
    "The recipient shall hand back each copy that it holds within thirty (30) days of the end of the talks. "
    "Acme’s staff may then check its systems, at a cost of no more than £500, and shall give a week of notice first."
)


def texts(data):
    extraction = read(data)
    return [" ".join(extraction.text[block.start : block.end].split()) for block in extraction.blocks]


@pytest.mark.parametrize("width", [50, 66, 80])
def test_hard_wrapped_lines_are_one_paragraph(width):
    clauses = [f"1. {CLAUSE}", f"2. {CLAUSE}"]
    assert texts("\n".join(textwrap.fill(clause, width) for clause in clauses).encode()) == clauses


def test_unwrapped_lines_stay_apart():
    lines = ["Acme Ltd", "1 High Street", CLAUSE, "Signed"]
    assert texts("\n".join(lines).encode()) == lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_line_ends_change_nothing(encoding):
    assert texts(f"Return\r\n\r\n{CLAUSE}\r\n".encode(encoding)) == ["Return", CLAUSE]


def test_blocks_know_their_line_and_form_feeds_make_pages():
    extraction = read(b"Title\n=====\nLogs | 30 days\n\fWe pay.")
    assert [(block.kind, block.locator) for block in extraction.blocks[:2]] == [
        ("paragraph", "line 1"),
        ("row", "line 3"),
    ]
    assert extraction.text[extraction.pages[1].start :] == "We pay."


def test_a_binary_file_is_refused():
    with pytest.raises(UnreadableDocument, match="not text"):
        read(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) + bytes(99))
