"""Writes the Word memo: an audit's gaps with suggested wording, or a scenario's memo to sign.

Each subject starts a page.
"""

from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from pursuant.findings import Report
from pursuant.reports.memo.paragraphs import LINE_TO_SIGN, any_paragraphs
from pursuant.reports.prose import Kind
from pursuant.reports.word.text import content, fill

_STYLES: dict[Kind, str] = {
    "title": "Title",
    "subject": "Heading 1",
    "group": "Heading 2",
    "finding": "Heading 3",
    "status": "Status",
    "text": "Normal",
    "source": "Source",
    "quote": "Quote",
    "item": "List Bullet",
}
_NAVY, _GREY = RGBColor(0x1F, 0x3A, 0x5F), RGBColor(0x5B, 0x63, 0x6D)


def render(report: Report) -> bytes:
    document = _blank_memo()
    # Looking a style up by name, or the end of the body, takes longer with each paragraph.
    style_ids = {kind: document.styles[name].style_id for kind, name in _STYLES.items()}
    end, subjects = document.add_paragraph(), 0
    for part in any_paragraphs(report):
        paragraph = end.insert_paragraph_before()
        paragraph._p.style = style_ids[part.kind]
        fill(paragraph, part)
        if part.text == LINE_TO_SIGN:
            paragraph.paragraph_format.space_before, paragraph.paragraph_format.keep_with_next = Pt(18), True
        if part.kind == "subject":
            paragraph.paragraph_format.page_break_before = subjects > 0
            subjects += 1
    return content(document)


def _blank_memo() -> Document:
    document = docx.Document()
    properties, section, styles = document.core_properties, document.sections[0], document.styles
    properties.author, properties.comments = "Pursuant", ""
    properties.created = properties.modified = datetime.now(UTC)
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = Cm(2.4)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    for words, field in [("Page ", "PAGE"), (" of ", "NUMPAGES")]:
        footer.add_run(words)
        footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): field}))

    normal = styles["Normal"]
    normal.font.name, normal.font.size = "Calibri", Pt(10.5)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(5), 1.05
    for name, size, above in [("Title", 22, 0), ("Heading 1", 15, 16), ("Heading 2", 13, 16), ("Heading 3", 11, 13)]:
        heading = styles[name]
        heading.font.size, heading.font.color.rgb = Pt(size), _NAVY
        heading.paragraph_format.space_before, heading.paragraph_format.space_after = Pt(above), Pt(3)
    for name in ("Status", "Source"):
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style, style.font.size, style.font.color.rgb = normal, Pt(9.5), _GREY
        style.paragraph_format.keep_with_next, style.paragraph_format.space_after = True, Pt(2)
    styles["Status"].font.bold = True
    styles["Quote"].paragraph_format.left_indent = Cm(0.7)
    return document
