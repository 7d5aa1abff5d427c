"""Turns a reader's blocks into passages, in the same way for every format."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from pursuant.documents import drafts
from pursuant.documents.document import Document, Passage
from pursuant.documents.extraction import CELL_SEPARATOR, Block, Extraction, Page
from pursuant.documents.headings import (
    is_contents_line,
    is_statement,
    is_title,
    looks_like_heading,
    may_state_something,
)
from pursuant.documents.numbering import Marker, find_clause_marker, first_subclause
from pursuant.documents.outline import Outline
from pursuant.documents.sentences import SentencePart, split_long, split_sentences
from pursuant.documents.superscripts import plain_without_marks
from pursuant.language.words import words

_UNTICKED = "\0"
"""Stands as the lead-in of an unticked option, so that what is nested under it is left out with it."""


def build_document(name: str, extraction: Extraction) -> Document:
    builder = _PassageBuilder(name, extraction)
    passages = [passage for index in range(len(extraction.blocks)) for passage in builder.passages_of(index)]
    passages = list(_with_empty_choices_marked(passages, extraction))
    warnings = [*extraction.warnings, *filter(None, [drafts.template_warning(extraction.text)])]
    return Document(name, extraction.text, passages, builder.blocks, extraction.pages, warnings, extraction.incomplete)


def page_at(pages: list[Page], offset: int) -> Page | None:
    return pages[max(0, bisect_right(pages, offset, key=lambda page: page.start) - 1)] if pages else None


def _with_empty_choices_marked(passages: list[Passage], extraction: Extraction) -> Iterator[Passage]:
    """Mark the words that introduce a list of boxes as a blank, if no box is ticked."""
    for passage, following in zip_longest(passages, passages[1:]):
        options = extraction.blocks[passage.block + 1 : following.block if following else None]
        is_empty = (
            passage.text.endswith(":")
            and any(drafts.starts_unticked(extraction.text[block.start : block.end]) for block in options[:2])
            and not (following and following.lead_in.endswith(passage.text))
        )
        yield replace(passage, placeholder="no box is ticked") if is_empty else passage


class _PassageBuilder:
    """One pass over the blocks, in order."""

    def __init__(self, name: str, extraction: Extraction) -> None:
        self.blocks = list(extraction.blocks)
        self._name = name
        self._extraction = extraction
        self._outline = Outline()
        self._parties = drafts.party_placeholders(extraction.text)

    def passages_of(self, index: int) -> Iterator[Passage]:
        block = self.blocks[index]
        marker, body = self._split_marker(index)
        title = plain_without_marks(body)
        if block.kind == "note" or is_contents_line(title):
            self.blocks[index] = replace(block, kind="note")
        elif self._is_heading(index, marker, title):
            self.blocks[index] = replace(block, kind="heading")
            self._outline.enter_heading(marker, title.rstrip(".:"))
            yield from self._heading(index, marker, body)
        elif block.kind == "row":
            yield from self._row(index)
        else:
            # A footnote must not end the list or the clause that it happens to fall in.
            yield from self._prose(index, marker, body, Outline() if block.kind == "footnote" else self._outline)

    def _text(self, block: Block) -> str:
        return self._extraction.text[block.start : block.end]

    def _split_marker(self, index: int) -> tuple[Marker | None, str]:
        text = self._text(self.blocks[index])
        marker = find_clause_marker(text)
        return marker, text[marker.length :] if marker else text

    def _is_heading(self, index: int, marker: Marker | None, title: str) -> bool:
        block = self.blocks[index]
        if block.kind == "heading":
            # People give whole clauses a heading style to get them numbered.
            return len(title.split()) <= 12 or (len(title.split()) <= 25 and not title.endswith((".", ":", ";")))
        if marker and marker.label and not title:
            return True
        if block.kind not in {"paragraph", "item"} or (marker and not marker.label) or not looks_like_heading(title):
            return False
        if self._outline.expects_item or index + 1 == len(self.blocks) or drafts.starts_with_box(title):
            return False
        next_marker, following = self._split_marker(index + 1)
        if (
            marker
            and next_marker
            and (marker.shape, marker.label.count(".")) == (next_marker.shape, next_marker.label.count("."))
        ):
            return False
        # A run of short lines is a list or an address, unless it opens the document or a new section.
        opens = not self._outline.in_bare_list and (index == 0 or bool(marker or next_marker))
        return opens or title.endswith(":") or not looks_like_heading(plain_without_marks(following))

    def _heading(self, index: int, marker: Marker | None, body: str) -> Iterator[Passage]:
        """Yield a heading as a passage. One that states something, such as "We Sell Your Data", counts as a clause."""
        offset = marker.length if marker else 0
        live = drafts.without_notes_and_unticked(body)
        if passage := self._passage(index, offset, offset + len(body), live, "", self._outline):
            yield replace(passage, is_heading=not is_statement(passage.text))

    def _row(self, index: int) -> Iterator[Passage]:
        block = self.blocks[index]
        live = drafts.without_notes_and_unticked(self._text(block))
        header = plain_without_marks(block.header)
        for start, end in split_long(live, 0, len(live)):
            if passage := self._passage(index, start, end, live[start:end], header, self._outline):
                yield passage

    def _prose(self, index: int, marker: Marker | None, body: str, outline: Outline) -> Iterator[Passage]:
        offset = marker.length if marker else 0
        while marker and marker.label and (inner := first_subclause(body)):
            outline.enter(marker, "", self.blocks[index].level)
            marker, body, offset = inner, body[inner.length :], offset + inner.length
        lead_in = outline.enter(marker, plain_without_marks(body), self.blocks[index].level)
        live = drafts.without_notes_and_unticked(body)
        if _UNTICKED in lead_in and drafts.starts_with_box(body) and not marker:
            lead_in = ""
        if _UNTICKED in lead_in or (drafts.starts_unticked(body) and not live.strip()):
            # "Other:" waits for words on its own line, and introduces nothing.
            introduces = body.rstrip().endswith(":") and "other" not in words(body)[:1]
            outline.leave(f"{_UNTICKED}:" if introduces else _UNTICKED if marker else ".")
            return
        pieces = list(split_sentences(live))
        if (
            len(pieces) > 1
            and not pieces[1].opening
            and is_title(first := plain_without_marks(live[pieces[0].start : pieces[0].end]))
        ):
            outline.name_clause(first.rstrip(".:"))
            title, *pieces = pieces
            if may_state_something(first) and (passage := self._piece(index, title, live, offset, lead_in, outline)):
                yield replace(passage, is_heading=not is_statement(first))
        for piece in pieces:
            in_first_sentence = (piece.opening or (piece.start,))[0] == pieces[0].start
            opening = plain_without_marks(live[slice(*piece.opening)]) if piece.opening else ""
            leading = f"{lead_in if in_first_sentence else ''} {opening}".strip()
            if passage := self._piece(index, piece, live, offset, leading, outline):
                yield passage
        outline.leave(plain_without_marks(live[pieces[-1].start : pieces[-1].end]) if pieces else ".")

    def _piece(
        self, index: int, piece: SentencePart, live: str, offset: int, lead_in: str, outline: Outline
    ) -> Passage | None:
        text = live[piece.start + piece.marker_length : piece.end]
        passage = self._passage(index, offset + piece.start, offset + piece.end, text, lead_in, outline)
        return replace(passage, clause=f"{passage.clause}({piece.label})") if passage and piece.label else passage

    def _passage(self, index: int, start: int, end: int, text: str, lead_in: str, outline: Outline) -> Passage | None:
        block, text = self.blocks[index], plain_without_marks(text)
        blanks = drafts.find_blanks(text, self._parties)
        filled_in = text
        for blank in blanks:
            filled_in = filled_in.replace(blank, " ")
        if not words(filled_in.replace(CELL_SEPARATOR, " ")):
            return None
        start, end = block.start + start, block.start + end
        return Passage(
            file=self._name,
            start=start,
            end=end,
            quote=self._extraction.text[start:end],
            text=text,
            lead_in=lead_in,
            heading=outline.heading,
            clause=outline.number,
            block=index,
            page=page_at(self._extraction.pages, start),
            end_page=page_at(self._extraction.pages, end - 1),
            locator=block.locator,
            placeholder=blanks[0] if blanks else "",
        )
