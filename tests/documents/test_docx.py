from contextlib import suppress
from io import BytesIO

import docx as python_docx
import pytest
from documents.docx_files import archive, docx, item, numbering, paragraph, row, run, style, styled, table
from hypothesis import given, settings
from hypothesis import strategies as st

from pursuant.documents.passages import build_document
from pursuant.documents.readers.docx import package, read
from pursuant.errors import UnreadableDocument

CLAUSES = numbering(("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"), ("lowerRoman", "(%4)"))
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
NOTE_MARK = '<w:r><w:footnoteReference w:id="5"/></w:r>'


def blocks(data, *fields):
    extraction = read(data)
    return [
        (extraction.text[block.start : block.end], *(getattr(block, field) for field in fields))
        for block in extraction.blocks
    ]


def texts(data):
    return [text for (text,) in blocks(data)]


def judged(data):
    return [passage.text for passage in build_document("a.docx", read(data)).passages]


def field(code, result="", form=""):
    return (
        f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{form}</w:ffData></w:fldChar></w:r>'
        f'<w:r><w:instrText>{code}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>'
        f'{run(result)}<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )


def control(properties, text):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"


def test_a_file_from_python_docx_is_read_and_its_locators_find_the_paragraphs():
    written = python_docx.Document()
    written.add_heading("Security", 2)
    written.add_paragraph()
    cells = written.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Backups", "Daily"
    written.add_paragraph("We encrypt them.", style="List Number")
    written.save(file := BytesIO())
    found = blocks(file.getvalue(), "kind", "locator")
    assert [entry[:2] for entry in found] == [
        ("Security", "heading"),
        ("Backups | Daily", "row"),
        ("1. We encrypt them.", "item"),
    ]
    paragraphs = written.element.body.xpath(".//w:p")
    located = [paragraphs[int(locator.removeprefix("paragraph ")) - 1].text for *_, locator in found]
    assert located == ["Security", "Backups", "We encrypt them."]


def test_numbers_are_counted_as_word_counts_them():
    data = docx(*(item("x", level) for level in [0, 1, 2, 2, 3, 3, 1, 2, 0, 1]), numbering=CLAUSES)
    labels = ["1.", "1.1", "(a)", "(b)", "(i)", "(ii)", "1.2", "(a)", "2.", "2.1"]
    assert texts(data) == [f"{label} x" for label in labels]


def test_a_second_list_goes_on_unless_it_restarts():
    lists = (
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="3"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    data = docx(*(item("x", list_id=list_id) for list_id in [1, 2, 3, 3, 0]), numbering=CLAUSES + lists)
    assert texts(data) == ["1. x", "2. x", "1. x", "2. x", "x"]


def test_a_clause_numbered_by_an_inherited_heading_style_is_not_a_heading():
    styles = style("Heading 1", '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>')
    styles += style("Clause", '<w:basedOn w:val="Heading 1"/>')
    data = docx(styled("Clause", "Fees"), styled("Clause", "We shall pay."), styles=styles, numbering=CLAUSES)
    assert blocks(data, "kind") == [("1. Fees", "heading"), ("2. We shall pay.", "item")]


def test_line_breaks_separate_clauses_but_not_sentences():
    br = "<w:r><w:br/></w:r>"
    data = docx(paragraph("We pay within thirty", br, "(30) days by:", br, "(a) cheque; or", br, "(b) cash."))
    assert texts(data) == ["We pay within thirty (30) days by:", "(a) cheque; or", "(b) cash."]


def test_rows_keep_their_header_and_merged_cells():
    start, rest = '<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>', "<w:tcPr><w:vMerge/></w:tcPr>"
    rows = [
        row("Data", "Where", "Kept", properties="<w:tblHeader/>"),
        row(start + paragraph("Logs"), "Cork", "30 days"),
        row(rest + paragraph(), "", "1 year"),
    ]
    assert blocks(docx(table(*rows)), "header") == [
        ("Data | Where | Kept", ""),
        ("Logs | Cork | 30 days", "Data | Where | Kept"),
        ("Logs | | 1 year", "Data | Where | Kept"),
    ]


def test_a_table_that_only_lays_text_out_gives_paragraphs():
    options = paragraph("☒ We encrypt data.") + paragraph("☐ We sell data.")
    assert blocks(docx(table(row("Security", options), row("4.1", "We pay on time."))), "kind") == [
        ("Security", "heading"),
        ("☒ We encrypt data.", "paragraph"),
        ("☐ We sell data.", "paragraph"),
        ("4.1 We pay on time.", "paragraph"),
    ]


def test_a_footnote_follows_its_paragraph():
    notes = f'<w:footnote w:id="5">{paragraph("Except backups.")}</w:footnote>'
    data = docx(paragraph("We delete all", NOTE_MARK, " data."), paragraph("Next."), footnotes=notes)
    assert blocks(data, "kind", "locator")[:2] == [
        ("We delete all data.", "paragraph", "paragraph 1"),
        ("Except backups.", "footnote", "footnote 1"),
    ]


@pytest.mark.parametrize(
    ("body", "warning"), [(paragraph(NOTE_MARK), "footnote"), ("<w:altChunk/>", "another file embedded")]
)
def test_missing_text_makes_the_document_incomplete(body, warning):
    extraction = read(docx(paragraph("We pay."), body))
    assert extraction.incomplete
    assert warning in extraction.warnings[0]


def test_a_text_box_is_read_once_and_both_copies_count_in_locators():
    box = f"<w:txbxContent>{paragraph('In the box.')}</w:txbxContent>"
    twins = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    assert blocks(docx(paragraph("Before.", f"<w:r>{twins}</w:r>"), paragraph("After.")), "locator") == [
        ("Before.", "paragraph 1"),
        ("In the box.", "paragraph 2"),
        ("After.", "paragraph 4"),
    ]


def test_tracked_changes_are_read_as_accepted():
    data = docx(
        paragraph("Within ", "<w:del><w:r><w:delText>24</w:delText></w:r></w:del>", f"<w:ins>{run('72')}</w:ins>"),
        paragraph(f"<w:moveFrom>{run('Moved.')}</w:moveFrom>"),
        paragraph("Two halves ", properties="<w:rPr><w:del/></w:rPr>"),
        paragraph("join."),
        table(row("Deleted", "row", properties="<w:del/>")),
        paragraph(f"<w:moveTo>{run('Moved.')}</w:moveTo>"),
    )
    assert blocks(data, "locator") == [
        ("Within 72", "paragraph 1"),
        ("Two halves join.", "paragraph 3"),
        ("Moved.", "paragraph 7"),
    ]
    assert "tracked changes" in read(data).warnings[0]


def test_a_deleted_clause_gives_up_its_number():
    deleted = item(f"<w:del>{run('Gone.')}</w:del>").replace("</w:numPr>", "</w:numPr><w:rPr><w:del/></w:rPr>")
    assert texts(docx(item("One."), deleted, item("Two."), numbering=CLAUSES)) == ["1. One.", "2. Two."]


@pytest.mark.parametrize(("look", "warning"), [("<w:vanish/>", "hidden"), ("<w:strike/>", "struck-through")])
def test_hidden_and_struck_words_are_left_out(look, warning):
    extraction = read(docx(paragraph("We ", run("never ", look), run("sell data.", '<w:strike w:val="0"/>'))))
    assert extraction.text == "We sell data."
    assert warning in extraction.warnings[0]


def test_drafting_note_styles_and_contents_are_shown_but_not_judged():
    data = docx(
        styled("toc 1", "Security 4"),
        styled("Drafting Note", "Promise encryption here."),
        paragraph("We keep logs.", run(" Say for how long.", '<w:rStyle w:val="Guidance"/>')),
    )
    assert judged(data) == ["We keep logs."]
    assert "Say for how long." in texts(data)


@pytest.mark.parametrize(
    ("unticked", "ticked"),
    [
        [control(f'<w14:checkbox><w14:checked w14:val="{state}"/></w14:checkbox>', "?") for state in "01"],
        [field("FORMCHECKBOX", form=f'<w:checkBox><w:default w:val="{state}"/></w:checkBox>') for state in "01"],
        [f'<w:r><w:sym w:font="Wingdings" w:char="{code}"/></w:r>' for code in ("F0A8", "F0FE")],
    ],
    ids=["control", "form field", "symbol font"],
)
def test_only_ticked_boxes_are_judged(unticked, ticked):
    data = docx(paragraph(unticked, " We sell data."), paragraph(ticked, " We encrypt data."))
    assert judged(data) == ["We encrypt data."]


def test_fields_and_controls_give_what_word_shows():
    data = docx(
        paragraph("See clause ", field("REF _Ref1", "\u200e4.2"), "."),
        paragraph("Notice: ", control("<w:showingPlcHdr/>", "Choose a period")),
        paragraph("Days: ", field("FORMTEXT", form="<w:textInput/>")),
    )
    assert texts(data) == ["See clause 4.2.", "Notice: [Choose a period]", "Days: [_____]"]


@pytest.mark.parametrize(("saved_count", "pages"), [(2, [(0, 1), (9, 2)]), (5, [])])
def test_pages_are_given_only_where_the_recorded_breaks_add_up(saved_count, pages):
    data = docx(paragraph("It turns ", "<w:r><w:lastRenderedPageBreak/></w:r>", "here."), pages=saved_count)
    assert [(page.start, page.number) for page in read(data).pages] == pages


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
        (COMPOUND_FILE + bytes(100), r"old Word \(\.doc\)"),
        (b"%PDF-1.7", "it is a PDF"),
        (b"{\\rtf1", "RTF"),
        (docx(paragraph("Text."))[:200], "cut short"),
        (archive({"xl/workbook.xml": "<workbook/>"}), "spreadsheet"),
        (docx("<w:p>"), "not valid XML"),
        (archive({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "entities"),
        (docx(paragraph()), "holds no text"),
        (docx(paragraph(run("Gone.", "<w:strike/>"))), "struck through"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_the_cause(data, cause):
    with pytest.raises(UnreadableDocument, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (" " * 2**20, package.MOST_MEGABYTES, "64 MB"),
        ("<a/>", package.MOST_TAGS, "2,000,000 XML tags"),
        ("<w:p/>", package.MOST_PARAGRAPHS + 1, "100,000 paragraphs"),
        ("<w:sdt>", 300, "256 levels"),
    ],
    ids=["size", "tags", "paragraphs", "nesting"],
)
def test_past_a_limit_the_refusal_names_it(piece, times, limit):
    with pytest.raises(UnreadableDocument, match=f"limit of {limit}"):
        read(docx(piece * times))


def test_tables_nested_up_to_the_limit_are_read():
    inner = paragraph("Deep inside.")
    for _ in range(80):
        inner = table(row(inner))
    assert texts(docx(inner)) == ["Deep inside."]


INLINE = st.sampled_from(
    [
        *[
            "We pay. ",
            "(a) ",
            "☐",
            "4.1",
            " ",
            NOTE_MARK,
            "<w:r><w:br/></w:r>",
            "<w:r><w:lastRenderedPageBreak/></w:r>",
        ],
        *[run("Bold", "<w:b/>"), run("Hidden", "<w:vanish/>"), f"<w:del>{run('Gone')}</w:del>", field("TOC", "Entry")],
    ]
)
PARAGRAPHS = st.builds(
    lambda parts, properties: paragraph(*parts, properties=properties),
    st.lists(INLINE, max_size=4),
    st.sampled_from(["", "<w:rPr><w:del/></w:rPr>", '<w:numPr><w:ilvl w:val="2"/><w:numId w:val="1"/></w:numPr>']),
)
BODIES = st.recursive(
    st.lists(PARAGRAPHS, min_size=1, max_size=3).map("".join),
    lambda cell: st.lists(st.lists(cell, max_size=3), max_size=3).map(lambda rows: table(*(row(*r) for r in rows))),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.lists(BODIES, max_size=3))
def test_any_structure_keeps_its_visible_words_and_no_others(body):
    text = read(docx(paragraph("Title"), *body, numbering=CLAUSES, pages=2)).text
    assert text.count("We pay.") == "".join(body).count("We pay.")
    assert "Gone" not in text
    assert "Hidden" not in text


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.integers(0, 800), st.binary(min_size=1, max_size=4))
def test_a_damaged_file_is_read_whole_or_refused(at, junk):
    data = docx(paragraph("We pay."))
    with suppress(UnreadableDocument):
        assert read(data[:at] + junk + data[at + len(junk) :]).text == "We pay."
