"""Finds where a missing clause belongs, and how it is numbered there."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pursuant.documents.document import Document, Passage
from pursuant.documents.extraction import Block
from pursuant.documents.numbering import Marker, find_clause_marker
from pursuant.findings import Evidence
from pursuant.language.sentence_kinds import topic_stems
from pursuant.language.words import FUNCTION_WORDS, content_stems
from pursuant.redlines.edits import TextChange
from pursuant.rulebooks.schema import Requirement

_NO_TERMS = re.compile(
    r"\b(?:definitions?|interpretation|background|recitals?|introduction|contents|signatures?|contact|annex|schedule"
    r"|appendix|exhibit|attachment)\b|^(?:disclaimers?|exclusions|restrictions|acceptable use|prohibited)\b",
    re.IGNORECASE,
)
_GENERAL = re.compile(r"\b(?:general|miscellaneous|other|final)\b", re.IGNORECASE)
_ANNEX = re.compile(r"(?:annex|schedule|appendix|exhibit|attachment)\b", re.IGNORECASE)
_OPENS_TERMS = re.compile(r"\b(?:standard|general) terms\b|^terms and conditions$", re.IGNORECASE)
_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_NUMERALS += [f"x{numeral}" for numeral in _NUMERALS]
_FEWEST_WORDS, _FEWEST_NUMBERED, _ANNEXES_FROM, _SHORTEST_TITLE = 8, 3, 0.3, 4
_NEAREST, _KIN, _ENOUGH = (1.5, 0.75, 0.5), 0.75, 2.0


@dataclass(frozen=True, eq=False)
class ClauseGroup:
    """The blocks under one heading, or in one numbered series."""

    document: Document
    heading: str
    blocks: list[Block]
    in_annex: bool
    has_numbered_heading: bool

    @property
    def is_numbered(self) -> bool:
        marker = _marker(self.document, self.last_clause) if self.last_clause else None
        return self.has_numbered_heading or bool(marker and marker.is_section)

    def holds(self, file: str, offset: int) -> bool:
        return file == self.document.name and self.blocks[0].start <= offset <= self.blocks[-1].end

    @cached_property
    def last_clause(self) -> Block | None:
        """The last paragraph at the group's outermost level."""
        clauses = [block for block in self.blocks if _is_clause(self.document, block)]
        numbered = [block for block in clauses if (marker := _marker(self.document, block)) and marker.is_section]
        clauses = numbered or clauses
        last_by_style = {_style(self.document, each): each for each in clauses}
        styles = list(last_by_style)
        alike = [each for each in styles if each.shape == styles[0].shape]
        return last_by_style[min(alike, key=lambda each: each.depth)] if alike else None

    def end_of(self, clause: Block) -> int:
        """Return where a clause ends, with its items and the paragraphs that carry it on."""
        end = clause.end
        for block in self.blocks[self.blocks.index(clause) + 1 :]:
            is_announced = self.document.text[end - 1] == ":" or block.kind == "row"
            if block.kind in {"footnote", "note"}:
                continue
            if not (_marker(self.document, block) or is_announced or _is_clause(self.document, block)):
                break
            end = block.end
        return end


class Placer:
    """Places new clauses in one subject. Each goes at the end of a group, so that no clause gets a new number."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._groups = [group for document in documents for group in _groups(document) if group.last_clause]
        self._terms = [group for document in documents for group in _terms_of(document, self._groups)]

    def new_clause(
        self, requirement: Requirement, wording: str, nearest: Sequence[Evidence], kin: Sequence[Evidence]
    ) -> TextChange | None:
        """Choose a group by its heading, by the nearest passages, and by the clauses on related requirements."""
        if not self._terms:
            return None
        best = max(self._terms, key=lambda group: _fit(group, requirement, nearest, kin))
        if (fit := _fit(best, requirement, nearest, kin)) < _ENOUGH:
            terms = [each for each in self._terms if each.document is best.document]
            best = next((each for each in reversed(terms) if _GENERAL.search(each.heading)), best if fit else terms[-1])
        return _in_group(best, requirement, wording)

    @cached_property
    def sections(self) -> dict[str, ClauseGroup]:
        """The groups that can take a new clause, by a label for a model to choose."""
        return {f"S{number}": group for number, group in enumerate(self._terms, 1) if group.heading}

    def in_section(self, label: str, requirement: Requirement, wording: str) -> TextChange | None:
        return _in_group(self.sections[label], requirement, wording) if label in self.sections else None

    def beside(self, passage: Passage, requirement: Requirement, wording: str) -> TextChange | None:
        """Place a new clause in the group that holds a passage."""
        group = next((each for each in self._groups if each.holds(passage.file, passage.start)), None)
        return _in_group(group, requirement, wording) if group else self.new_clause(requirement, wording, (), ())


def next_number(document: Document, like: int, count: int) -> str:
    """Return the number of the `count`th new clause after the one at `like`, as it would be typed."""
    at = next((at for at, block in enumerate(document.blocks) if block.start == like), None)
    marker = None if at is None else _marker(document, document.blocks[at])
    if at is None or marker is None:
        return ""
    typed = document.text[like : like + marker.length].strip()
    if not marker.label:
        return typed
    style = _style(document, document.blocks[at])
    later = (_marker(document, each) for each in document.blocks[at + 1 :] if _style(document, each)[2:] == style[2:])
    following = next(later, None)
    is_taken = following is not None and following.label == _after(marker.label, 1)
    label = f"{marker.label}{chr(ord('A') + (count - 1) % 26)}" if is_taken else _after(marker.label, count)
    return label.join(typed.rsplit(marker.label, 1))


def clause_name(passage: Passage) -> str:
    """Return what people call the place of a passage, such as "8.1 (Liability)"."""
    heading = passage.heading[:80]
    return f"{passage.clause} ({heading})" if passage.clause and heading else passage.clause or heading


def _after(label: str, count: int) -> str:
    stem, _, last = label.rpartition(".")
    if last.isdigit():
        return ".".join(filter(None, [stem, str(int(last) + count)]))
    if len(label) > 1 and label.lower() in _NUMERALS[: len(_NUMERALS) - count]:
        numeral = _NUMERALS[_NUMERALS.index(label.lower()) + count]
        return numeral.upper() if label.isupper() else numeral
    following = chr(ord(label[-1]) + count)
    return following * len(label) if following.isascii() and following.isalpha() else f"{label}{count}"


def _in_group(group: ClauseGroup, requirement: Requirement, wording: str) -> TextChange:
    document, like = group.document, group.last_clause or group.blocks[-1]
    peers = [each for each in group.blocks if _style(document, each) == _style(document, like)]
    titles = [title for each in peers if len(title := _title_of(document, each)) > _SHORTEST_TITLE]
    is_titled = 2 * len(titles) >= len(peers)
    title = _title_like(titles[-1], requirement.title) if requirement.title and is_titled else ""
    return TextChange(
        file=document.name,
        clause=f"New clause in {group.heading[:80]}" if group.heading else "New clause",
        start=group.end_of(like),
        new=wording,
        like=like.start,
        title=title,
    )


def _title_of(document: Document, clause: Block) -> str:
    """Return the words between a clause's number and its first passage."""
    first = next((each for each in document.passages if clause.start <= each.start < clause.end), None)
    marker = _marker(document, clause)
    return document.text[clause.start + (marker.length if marker else 0) : first.start].strip() if first else ""


def _title_like(model: str, title: str) -> str:
    words = [word if word in FUNCTION_WORDS else word[0].upper() + word[1:] for word in title.rstrip(".:").split()]
    is_sentence_case = any(word.islower() and word not in FUNCTION_WORDS for word in model.rstrip(".:").split())
    cased = title.upper() if model.isupper() else title if is_sentence_case else " ".join(words)
    return cased.rstrip(".:") + (model[-1] if model[-1] in ".:" else ".")


def _fit(group: ClauseGroup, requirement: Requirement, nearest: Sequence[Evidence], kin: Sequence[Evidence]) -> float:
    heading = topic_stems(group.heading)
    named = heading & set(content_stems(f"{requirement.title or ''} {requirement.category or ''}"))
    score = 2.0 * len(named) + len(heading & set(content_stems(requirement.text)) - named)
    score += sum(weight for weight, each in zip(_NEAREST, nearest, strict=False) if group.holds(each.file, each.start))
    score += _KIN * min(sum(group.holds(each.file, each.start) for each in kin), 3)
    return score


def _terms_of(document: Document, groups: Sequence[ClauseGroup]) -> list[ClauseGroup]:
    """Return the groups that hold a document's terms: not its cover page, definitions or annexes."""
    own = [each for each in groups if each.document is document]
    terms = [each for each in own if not each.in_annex and not _NO_TERMS.search(each.heading)] or own
    numbered = [each for each in terms if each.is_numbered]
    return numbered if len(numbered) >= _FEWEST_NUMBERED else terms


def _groups(document: Document) -> Iterator[ClauseGroup]:
    judged = {passage.block for passage in document.passages}
    groups: dict[tuple[int, str], list[Block]] = defaultdict(list)
    headings = {-1: ("", False, False)}
    under, series = -1, ""
    for at, block in enumerate(document.blocks):
        marker = _marker(document, block)
        if block.kind == "heading":
            title = document.text[block.start + (marker.length if marker else 0) : block.end].rstrip(".:")
            # An annex near the top belongs to a cover page, and the terms are still to come.
            is_annex = bool(_ANNEX.match(title)) and block.start > _ANNEXES_FROM * len(document.text)
            restarts = bool(_OPENS_TERMS.search(title))
            headings[at] = (title, is_annex or (headings[under][1] and not restarts), bool(marker and marker.label))
            under, series = at, ""
        elif at in judged:
            series = marker.label.split(".")[0] if marker and marker.shape == "dotted" else series
            groups[under, series].append(block)
    for (under, series), blocks in groups.items():
        # The words that open a section are no series of their own.
        if series or not any(other == under and later for other, later in groups):
            yield ClauseGroup(document, headings[under][0], blocks, *headings[under][1:])


def _marker(document: Document, block: Block) -> Marker | None:
    return find_clause_marker(document.text[block.start : min(block.end, block.start + 60)])


class _Style(NamedTuple):
    kind: str
    level: int
    shape: str
    depth: int


def _style(document: Document, block: Block) -> _Style:
    marker = _marker(document, block)
    return _Style(block.kind, block.level, marker.shape if marker else "", marker.label.count(".") if marker else 0)


def _is_clause(document: Document, block: Block) -> bool:
    text = document.text[block.start : block.end]
    is_prose = len(text.split()) >= _FEWEST_WORDS and text.rstrip("\"”')").endswith((".", ":", ";"))
    marker = _marker(document, block)
    return block.kind in {"paragraph", "item"} and (is_prose or bool(marker and marker.is_section))
