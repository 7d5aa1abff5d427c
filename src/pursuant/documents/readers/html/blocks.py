"""Walks a page in reading order and cuts it into blocks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from pursuant.documents.extraction import BlockKind
from pursuant.documents.readers import text as plain_text
from pursuant.documents.readers.html import inline
from pursuant.documents.readers.html.furniture import is_contents_list
from pursuant.documents.readers.html.lines import HtmlBlock, HtmlLine, group_lines, is_only_marker
from pursuant.documents.readers.html.lists import Numbering, as_item, attach_markers, integer
from pursuant.documents.readers.html.tables import read_definition, read_table
from pursuant.documents.readers.html.tree import BLOCK_TAGS, HtmlNode

Locate = Callable[[HtmlNode, int], str]
"""Names the place in the source that is some lines below the start of a node."""

_HEADING = re.compile(r"h([1-6])")
_CONTENTS = re.compile(r"msotoc\d")
_FOOTNOTES = re.compile(r"footnotes|mso(?:foot|end)notetext|sd(?:foot|end)note\d*")
_PANEL_TITLE = re.compile(r".*(?:accordion|collaps|faq).*")
_WORD_LIST_LEVEL = re.compile(r"level(\d)")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\ufeff]")
_LONGEST_TITLE = 25


@dataclass(frozen=True, slots=True)
class _Context:
    numbering: Numbering | None = None
    is_bold: bool = False
    keeps_lines: bool = False


class _InlineText:
    """Gathers the text inside one block element."""

    def __init__(self, locate: Locate, place: HtmlNode) -> None:
        self._locate = locate
        self._place = place
        self._drafts: list[HtmlBlock] = []
        self._lines: list[HtmlLine] = []
        self._parts: list[str] = []
        self._is_bold = True
        self._after: Literal["gap", "break", "wrap"] = "gap"

    def write(self, text: str, is_bold: bool) -> None:
        if not (text := _INVISIBLE.sub("", text)) or (not self._parts and text.isspace()):
            return
        if self._parts and text[0].isupper() and self._is_set_apart(text):
            self._parts.append(" ")
        self._parts.append(text)
        self._is_bold &= is_bold or not any(map(str.isalpha, text))

    def end_line(self, after: Literal["gap", "break", "wrap"], place: HtmlNode | None = None) -> None:
        if text := " ".join("".join(self._parts).split()):
            self._lines.append(HtmlLine(text, self._locate(self._place, 0), self._is_bold, self._after))
        self._parts, self._is_bold, self._after = [], True, after if text else "gap"
        self._place = place or self._place

    def add(self, drafts: list[HtmlBlock]) -> None:
        self.end_line("gap")
        for group in group_lines(self._lines):
            text, is_bold = " ".join(line.text for line in group), all(line.is_bold for line in group)
            self._drafts.append(HtmlBlock(text, locator=group[0].locator, is_bold=is_bold))
        self._lines = []
        self._drafts += drafts

    def finish(self) -> list[HtmlBlock]:
        self.add([])
        return attach_markers(self._drafts)

    def _is_set_apart(self, text: str) -> bool:
        """Check whether a number or title in an element of its own is kept from this text by a margin alone."""
        ends_title = text[1:2].islower() and bool(re.search(r"[a-z]{2}[.:?]$", self._parts[-1][-3:]))
        return ends_title or (len(self._parts) < 4 and len(start := "".join(self._parts)) > 1 and is_only_marker(start))


class BlockReader:
    def __init__(self, locate: Locate) -> None:
        self.struck_words = 0
        self._locate = locate
        self._counters: dict[str, int] = {}

    def read(self, root: HtmlNode) -> list[HtmlBlock]:
        return self._block(root, _Context())

    def _block(self, node: HtmlNode, context: _Context) -> list[HtmlBlock]:
        if self._leaves_out(node):
            return []
        context = _enter(node, context)
        if node.tag in {"pre", "xmp", "textarea"}:
            return self._preformatted(node)
        if node.tag == "table":
            inside = replace(context, numbering=None)
            drafts = read_table(node, lambda cell: self._block(cell, inside))
        elif node.tag in {"ol", "ul", "menu", "dir"}:
            drafts = self._content(node, replace(context, numbering=Numbering(node, context.numbering, self._counters)))
        elif node.tag == "li":
            drafts = self._item(node, context)
        else:
            drafts = self._content(node, context)
        _classify(node, drafts)
        return drafts

    def _item(self, node: HtmlNode, context: _Context) -> list[HtmlBlock]:
        numbering = context.numbering or Numbering(node, None)
        # An item that only wraps a nested list shows no number in pages that editors write.
        if node.style.get("display") == "block" or _only_wraps_a_list(node):
            return self._content(node, context)
        marker = numbering.next_marker(node)
        return as_item(self._content(node, context), marker, numbering.level)

    def _content(self, node: HtmlNode, context: _Context) -> list[HtmlBlock]:
        flow = _InlineText(self._locate, node)
        self._children(node, context, flow)
        return flow.finish()

    def _children(self, node: HtmlNode, context: _Context, flow: _InlineText) -> None:
        term: list[HtmlBlock] = []
        for child in node.children:
            if isinstance(child, HtmlNode) and child.tag == "dd":
                flow.add(read_definition(term, self._block(child, context)))
                term = []
                continue
            if term and (isinstance(child, HtmlNode) or child.strip()):
                flow.add(term)
                term = []
            if isinstance(child, str):
                _write(child, context, flow)
            elif child.tag == "dt":
                term = self._block(child, context)
            else:
                self._element(child, context, flow)
        if term:
            flow.add(term)

    def _element(self, node: HtmlNode, context: _Context, flow: _InlineText) -> None:
        if node.tag == "br":
            flow.end_line(
                "wrap" if "data-wrap" in node.attributes else "break", node if node.get("data-line") else None
            )
        elif (text := inline.stand_in(node)) is not None:
            flow.write(text, context.is_bold)
        elif node.tag in BLOCK_TAGS or _is_panel_title(node):
            flow.add(self._block(node, context))
        elif not self._leaves_out(node):
            is_own_line = node.style.get("display") == "block" or not {"block", "d-block"}.isdisjoint(node.names)
            gap = " " if is_own_line or node.tag in {"button", "label"} else ""
            flow.write(gap, context.is_bold)
            self._children(node, _enter(node, context), flow)
            flow.write(gap, context.is_bold)

    def _leaves_out(self, node: HtmlNode) -> bool:
        if is_struck := inline.is_struck(node):
            self.struck_words += node.words
        return is_struck

    def _preformatted(self, node: HtmlNode) -> list[HtmlBlock]:
        text = _INVISIBLE.sub("", self._verbatim(node))
        if not text.strip():
            return []
        extraction = plain_text.read(text.encode())
        return [
            HtmlBlock(
                " ".join(extraction.text[block.start : block.end].split()),
                block.kind,
                locator=self._locate(node, integer(block.locator.removeprefix("line"), 1) - 1),
            )
            for block in extraction.blocks
        ]

    def _verbatim(self, node: HtmlNode) -> str:
        if self._leaves_out(node):
            return ""
        text = "".join(child if isinstance(child, str) else self._verbatim(child) for child in node.children)
        return f"{text}\n" if node.tag == "br" or node.tag in BLOCK_TAGS else text


def _enter(node: HtmlNode, context: _Context) -> _Context:
    spacing = node.style.get("white-space")
    keeps_lines = spacing.startswith(("pre", "break")) if spacing else context.keeps_lines
    return _Context(context.numbering, inline.is_bold(node, context.is_bold), keeps_lines)


def _write(text: str, context: _Context, flow: _InlineText) -> None:
    for index, line in enumerate(text.split("\n") if context.keeps_lines else [text]):
        if index:
            flow.end_line("break")
        flow.write(line, context.is_bold)


def _only_wraps_a_list(item: HtmlNode) -> bool:
    nested = sum(child.words for child in item.elements if child.tag in {"ol", "ul"})
    return nested == item.words > 0 and "none" in item.style.get("list-style", "")


def _is_panel_title(node: HtmlNode) -> bool:
    """Check whether it is a button that opens a panel, and does not stand in a sentence."""
    if node.tag not in {"button", "a", "label"} or not 0 < node.words <= _LONGEST_TITLE or not node.parent:
        return False
    is_named = node.is_named(_PANEL_TITLE)
    if not (is_named or node.opens_a_panel) or _HEADING.fullmatch(node.parent.tag):
        return False
    if node.parent.tag in {"p", "span"}:
        return node.parent.words == node.words
    return is_named or not any(isinstance(text, str) and text.strip() for text in node.parent.children[:20])


def _classify(node: HtmlNode, drafts: list[HtmlBlock]) -> None:
    """Give the blocks inside an element the kind that the element stands for."""
    kind, level = _kind(node)
    if kind is None:
        return
    if kind == "heading" and drafts and node.words <= _LONGEST_TITLE and _is_one_paragraph(node):
        drafts[:] = [replace(drafts[0], text=" ".join(draft.text for draft in drafts))]
    # A heading that was never closed holds the paragraphs after it.
    for draft in drafts[:1] if kind == "heading" else drafts:
        if kind == "note" or draft.kind == "paragraph" or (kind, draft.kind) == ("footnote", "item"):
            draft.kind, draft.level = kind, level


def _is_one_paragraph(node: HtmlNode) -> bool:
    return not any(child.tag in BLOCK_TAGS for child in node.elements)


def _kind(node: HtmlNode) -> tuple[BlockKind | None, int]:
    if heading := _HEADING.fullmatch(node.tag):
        return "heading", int(heading[1])
    if node.get("role") == "heading" or "msotitle" in node.names:
        return "heading", integer(node.get("aria-level"), 1)
    if node.tag in {"summary", "legend", "button", "a", "label"}:
        return "heading", 0
    if node.is_named(_CONTENTS) or is_contents_list(node):
        return "note", 0
    if node.is_named(_FOOTNOTES) or node.get("role") in {"doc-footnote", "doc-endnotes"}:
        return "footnote", 0
    if word_list := _WORD_LIST_LEVEL.search(node.style.get("mso-list", "")):
        return "item", int(word_list[1])
    return None, 0
