"""Follows a document's headings, clause numbers and lead-ins from block to block."""

import re
from dataclasses import dataclass

from pursuant.documents.numbering import Marker, style_of

_OPENS_THE_TERMS = re.compile(r"\bagree[ds]?\b[^:]{0,40}(?:follows|following)\b|^now,? therefore", re.IGNORECASE)
_RUN_IN_LABEL = re.compile(r"[^:.]{2,80}(?::| -) ")
_LONGEST_BARE_ITEM = 30
_DEEPEST = 12


@dataclass(slots=True)
class _Clause:
    style: str
    marker: Marker | None
    """None for a paragraph without a number that introduces a list."""
    lead_in: str = ""
    heading: str = ""
    has_items: bool = False


class Outline:
    def __init__(self) -> None:
        self._open: list[_Clause] = []
        self._heading = ""
        self._awaits_title = False
        """The last block was only "Article 5", whose title may have a line of its own."""

    @property
    def heading(self) -> str:
        return next((clause.heading for clause in reversed(self._open) if clause.heading), self._heading)

    @property
    def number(self) -> str:
        number = ""
        for marker in (clause.marker for clause in self._open if clause.marker and clause.marker.label):
            restarts = "." in marker.label or not number
            number = marker.label if restarts and marker.shape != "bracketed" else f"{number}({marker.label})"
        return number

    @property
    def expects_item(self) -> bool:
        """Whether the last block announced a list that has not started yet."""
        return bool(self._open and self._open[-1].lead_in.endswith(":") and not self._open[-1].has_items)

    @property
    def in_bare_list(self) -> bool:
        return bool(self._open) and self._open[-1].style == "bare item"

    def enter_heading(self, marker: Marker | None, title: str) -> None:
        if marker and marker.label:
            is_outside = not marker.is_first or (marker.is_section and not any(each.heading for each in self._open))
            if marker.label.isdigit() and is_outside and not any(map(_has_digits, self._open)):
                self._open.clear()  # Section 9 is no part of the last lettered heading of section 8.
            self._enter_numbered(marker, 0)
            for clause in self._open:
                clause.lead_in = ""
            self._open[-1].heading = title
        elif self._awaits_title:
            self._open[-1].heading = title
        else:
            self._open.clear()
            self._heading = title
        self._awaits_title = bool(marker and marker.shape == "named" and not title)

    def enter(self, marker: Marker | None, text: str, level: int) -> str:
        """Move on to a block, and return the words that lead in to it."""
        self._awaits_title = False
        if marker:
            self._enter_numbered(marker, level)
        else:
            self._enter_unnumbered(text)
        for clause in self._open[:-1]:
            clause.has_items = True
        return " ".join(clause.lead_in for clause in self._open[:-1] if clause.lead_in)

    def name_clause(self, title: str) -> None:
        self._open[-1].heading = title

    def leave(self, last_sentence: str) -> None:
        """End a block. An unfinished last sentence leads in to whatever is nested under it."""
        current = self._open[-1]
        unfinished = not last_sentence.rstrip("\"')]").endswith((".", "?", "!", ";"))
        if unfinished and not _OPENS_THE_TERMS.search(last_sentence[-200:] if current.marker else last_sentence):
            current.lead_in = last_sentence

    def _enter_numbered(self, marker: Marker, level: int) -> None:
        style = style_of(marker, [(c.style, c.marker.label) for c in self._open if c.marker], level)
        if self._open and not self._open[-1].marker and not self._open[-1].lead_in:
            self._open.pop()
        styles = [clause.style for clause in self._open]
        starts_sublist = marker.label == "1" and self.expects_item and len(self._open) < _DEEPEST
        if style in styles and not starts_sublist:
            del self._open[self._sibling(marker, style) :]
        elif style == "named":
            self._open.clear()
        elif marker.shape == "dotted":
            self._open = [clause for clause in self._open if self._contains(clause, marker)]
        elif marker.label and not marker.is_first and not self.expects_item:
            # A series that resumes after a list of bullets is no part of that list.
            while self._open and not ((last := self._open[-1].marker) and last.label):
                self._open.pop()
        self._open.append(_Clause(style, marker))

    def _sibling(self, marker: Marker, style: str) -> int:
        """Return the open clause that this one follows: the one numbered just before it, or else the outermost."""
        same = [(index, c.marker.label) for index, c in enumerate(self._open) if c.style == style and c.marker]
        before = str(int(marker.label) - 1) if marker.label.isdigit() else None
        return next((index for index, label in reversed(same) if label == before), same[0][0])

    def _contains(self, clause: _Clause, marker: Marker) -> bool:
        if clause.marker is None:
            return clause is self._open[-1]
        may_contain = clause.marker.is_section or clause.marker.label.isupper()
        return may_contain and marker.label.startswith(f"{clause.marker.label}.")

    def _enter_unnumbered(self, text: str) -> None:
        # Text that was copied from a page often loses its bullets.
        is_item = self.expects_item or (self.in_bare_list and _reads_as_item(text))
        if is_item and not text.endswith(":"):
            if self.in_bare_list:
                self._open.pop()
            self._open.append(_Clause("bare item", None))
            return
        while self._open and not ((marker := self._open[-1].marker) and (marker.is_section or self._open[-1].heading)):
            self._open.pop()
        if self._open:
            self._open[-1].lead_in = ""
        self._open.append(_Clause("paragraph", None))


def _has_digits(clause: _Clause) -> bool:
    return bool(clause.marker and clause.marker.label[:1].isdigit())


def _reads_as_item(text: str) -> bool:
    if text[:1].islower() or text.endswith((";", ",", " and", " or")) or text.startswith("To "):
        return True
    return bool(_RUN_IN_LABEL.match(text)) or (not text.endswith(".") and len(text.split()) <= _LONGEST_BARE_ITEM)
