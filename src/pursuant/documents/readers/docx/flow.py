"""Reads paragraphs and tables in order, each followed by its footnotes and text boxes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from pursuant.documents.extraction import BULLET, BlockKind
from pursuant.documents.headings import is_title, looks_like_heading
from pursuant.documents.numbering import find_marker
from pursuant.documents.readers.docx.content import TextSpan, Unit, text_of
from pursuant.documents.readers.docx.fields import resolve_controls, resolve_fields
from pursuant.documents.readers.docx.lines import BOX, split_clauses
from pursuant.documents.readers.docx.lists import Label, ListCounts, Lists
from pursuant.documents.readers.docx.markup import Element, W, find, is_on, nearest
from pursuant.documents.readers.docx.package import Package
from pursuant.documents.readers.docx.pages import find_pages
from pursuant.documents.readers.docx.revisions import accept_changes, drop_twins, has_deleted_mark
from pursuant.documents.readers.docx.runs import Inline, RunReader
from pursuant.documents.readers.docx.styles import Style, Styles
from pursuant.documents.readers.docx.tables import read_table
from pursuant.documents.readers.docx.unread import PictureTexts

_TRACKED = "It has tracked changes, which were read as if all of them had been accepted."
_HIDDEN = "It has hidden text, which was left out."
_STRUCK = "It has struck-through text, which was left out."
_MISSING_NOTE = "The text of a footnote or endnote is missing from the file."
_LONGEST_HEADING = 25


class BodyReader:
    def __init__(self, package: Package, pictures: PictureTexts) -> None:
        self._pictures = pictures
        self.warnings: set[str] = set()
        self.lost_a_note = False
        self._body = package.body
        self._styles = Styles(package.styles)
        lists = Lists(package.numbering, self._styles)
        self._counts: defaultdict[str, ListCounts] = defaultdict(lambda: ListCounts(lists))
        self._notes = {
            (f"{note.tag}Reference", note.get(W + "id")): note for note in (*package.footnotes, *package.endnotes)
        }
        # Locators and pages describe the file as it stands, so they are found before anything is taken out.
        self._locators = _locators(package.body)
        pages = find_pages(package.body, self._styles, package.page_count)
        contents: set[Element] = set()
        for part in (package.body, package.footnotes, package.endnotes):
            drop_twins(part)
            if accept_changes(part):
                self.warnings.add(_TRACKED)
            contents |= resolve_fields(part) | resolve_controls(part)
        self._runs = RunReader(self._styles, pages, contents, pictures, is_on_white=_is_on_white(package.body))

    def read(self) -> list[Unit]:
        return list(self._units(self._body, "body"))

    def _units(self, parent: Element, story: str) -> Iterator[Unit]:
        joined: list[Element] = []
        for block in nearest(parent, "p", "tbl"):
            if block.tag == W + "tbl":
                yield from self._paragraph(joined, story)
                yield from read_table(block, self._styles, lambda cell: list(self._units(cell, story)))
                joined = []
            elif has_deleted_mark(block) or self._has_hidden_mark(block) or _is_drop_cap(block):
                joined.append(block)
            else:
                yield from self._paragraph([*joined, block], story)
                joined = []
        yield from self._paragraph(joined, story)

    def _has_hidden_mark(self, paragraph: Element) -> bool:
        mark = find(paragraph, "pPr", "rPr")
        look = self._styles.look(mark, self._styles.of_paragraph(paragraph))
        return look.is_hidden or is_on(find(mark, "specVanish"))

    def _paragraph(self, joined: list[Element], story: str) -> Iterator[Unit]:
        """Read as one a paragraph and those that run on into it: a drop cap, or one whose mark is deleted or hidden."""
        inline, first, lead = Inline(), None, None
        for paragraph in joined:
            self._runs.read(paragraph, self._styles.of_paragraph(paragraph), inline)
            if inline.has_text and first is None:
                first = paragraph
            if inline.has_text and not has_deleted_mark(paragraph) and not _is_drop_cap(paragraph):
                lead = paragraph if lead is None else lead
                inline.lines[-1].append(TextSpan(" "))
        if inline.has_hidden_text:
            self.warnings.add(_HIDDEN)
        if inline.has_struck_text:
            self.warnings.add(_STRUCK)
        locator = self._locators.get(joined[-1] if first is None else first, "") if joined else ""
        if joined:
            yield from self._own_text(joined[-1] if lead is None else lead, inline, locator, story)
            if text_of(inline.guidance):
                yield Unit(inline.guidance, locator, "note", is_aside=True)
        for aside in inline.asides:
            yield from (replace(unit, is_aside=True) for unit in self._aside(aside, locator))

    def _own_text(self, paragraph: Element, inline: Inline, locator: str, story: str) -> Iterator[Unit]:
        if not inline.has_text and self._takes_no_number(paragraph):
            return
        style = self._styles.of_paragraph(paragraph)
        label = self._counts[story].next_label(style)
        # A number with no words, such as "Schedule 1", is text. The number of a struck-out clause is not.
        if not inline.has_text and (inline.has_struck_text or inline.has_hidden_text or label.text == BULLET):
            return
        is_note = style.is_note or (inline.has_text and inline.is_contents)
        for spans in split_clauses(inline.lines) or [[]]:
            unit = Unit([TextSpan(f"{label.text} "), *spans], locator, "note", is_bold=inline.is_bold)
            if not is_note:
                unit.kind, unit.level = _kind(text_of(spans), style, label, inline.is_bold)
            if unit.text:
                yield unit
            style, label = Style(), Label()

    def _takes_no_number(self, empty: Element) -> bool:
        return has_deleted_mark(empty) or self._has_hidden_mark(empty) or find(empty, "pPr", "sectPr") is not None

    def _aside(self, aside: Element, locator: str) -> Iterator[Unit]:
        if aside in self._pictures:
            yield from (Unit([TextSpan(text)], locator, block.kind) for text, block in self._pictures[aside])
            return
        if aside.tag == W + "txbxContent":
            yield from self._units(aside, "text boxes")
            return
        key = (str(aside.tag), aside.get(W + "id"))
        if key not in self._notes:
            self.warnings.add(_MISSING_NOTE)
            self.lost_a_note = True
        elif aside in self._locators:
            for unit in self._units(self._notes[key], key[0]):
                yield Unit(unit.spans, self._locators[aside], "note" if unit.kind == "note" else "footnote")
            # However often a note is cited, it is read once.
            self._notes[key].clear()


def _is_drop_cap(paragraph: Element) -> bool:
    frame = find(paragraph, "pPr", "framePr")
    return frame is not None and frame.get(W + "dropCap") in {"drop", "margin"}


def _is_on_white(body: Element) -> bool:
    """Check whether the pages have no colour, and no drawing behind their text."""
    background = find(body.getparent(), "background")
    is_coloured = background is not None and background.get(W + "color", "").upper() != "FFFFFF"
    return not is_coloured and not any(anchor.get("behindDoc") in {"1", "true"} for anchor in body.iter("{*}anchor"))


def _locators(body: Element) -> dict[Element, str]:
    names = {"p": "paragraph", "footnoteReference": "footnote", "endnoteReference": "endnote"}
    return {
        element: f"{name} {number}"
        for tag, name in names.items()
        for number, element in enumerate(body.iter(W + tag), 1)
    }


def _kind(text: str, style: Style, label: Label, is_bold: bool) -> tuple[BlockKind, int]:
    marker = None if label.text else find_marker(text)
    title = text[marker.length :] if marker else text
    # Contracts give heading styles to whole clauses, to have them numbered.
    if style.heading_level and not ((label.text or marker) and _reads_as_clause(title)):
        return "heading", style.heading_level
    is_top_level = label.level <= 1 and not label.is_bullet and (marker is None or marker.is_section)
    if is_bold and is_top_level and looks_like_heading(title) and not title.endswith(":") and not BOX.search(title):
        return "heading", 0
    return ("item", label.level) if label.text else ("paragraph", 0)


def _reads_as_clause(text: str) -> bool:
    if text[:1].islower() or text.endswith((";", ",", " and", " or")) or len(text.split()) > _LONGEST_HEADING:
        return True
    return text.endswith((".", ":")) and not is_title(text)
