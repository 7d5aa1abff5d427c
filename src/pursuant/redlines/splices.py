"""Cuts a change down to the words that differ, and applies changes to a document's text."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from pursuant.documents.alignment_words import Run
from pursuant.documents.document import Document
from pursuant.documents.extraction import Block, Extraction
from pursuant.documents.passages import build_document
from pursuant.language.printing import printable
from pursuant.redlines.edits import TextChange
from pursuant.redlines.placement import next_number

TOKEN = re.compile(r"(?:\d+[.,](?=\d)|[\w\u00ad\u200b\u200e\u200f\ufeff])+|\S")
_FEWEST_KEPT, _LEAST_SHARE_KEPT = 3, 0.4
_UNSTORABLE = re.compile("[\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Splice:
    """Replaces `text[start:end]` of one file. With `like`, it is a new paragraph after the one that ends at `start`."""

    file: str
    start: int
    end: int
    new: str
    like: int | None = None
    number: str = ""
    title: str = ""

    @property
    def paragraph(self) -> str:
        return " ".join(filter(None, [self.number, self.title, self.new]))

    def overlaps(self, other: "Splice") -> bool:
        return self.file == other.file and self.start < other.end and other.start < self.end

    def repeats(self, other: "Splice") -> bool:
        """Return whether another edit adds these words, and more, at the same place in a paragraph."""
        is_same_place = self.like is None and replace(other, new=self.new) == self
        return is_same_place and self.start == self.end and other.new.startswith((f"{self.new} ", f"{self.new},"))


def splices_of(change: TextChange) -> list[Splice]:
    """Return the fewest and smallest splices that a person can still read as a change."""
    new = tidy(change.new)
    if change.like is not None:
        return [Splice(change.file, change.start, change.start, new, change.like, title=tidy(change.title))] * bool(new)
    spans = differences(change.old, new)
    return [Splice(change.file, change.start + start, change.start + end, words) for start, end, words in spans]


def tidy(text: str) -> str:
    """Return wording on one line, without the characters that a Word file cannot hold."""
    return " ".join(_UNSTORABLE.sub("", printable(" ".join(text.split()))).split())


def differences(old: str, new: str) -> list[tuple[int, int, str]]:
    """Return each span of `old` that differs, with what `new` has in its place."""
    before, after = list(TOKEN.finditer(old)), list(TOKEN.finditer(new))
    spans = []
    for left, right in _differing([each[0] for each in before], [each[0] for each in after]):
        (start, end), (new_start, new_end) = _between(before, left, len(old)), _between(after, right, len(new))
        while start < end and new_start < new_end and old[start].isspace() and new[new_start].isspace():
            start, new_start = start + 1, new_start + 1
        while start < end and new_start < new_end and old[end - 1].isspace() and new[new_end - 1].isspace():
            end, new_end = end - 1, new_end - 1
        spans.append((start, end, new[new_start:new_end]))
    return spans


def runs_of(change: TextChange) -> list[Run]:
    """Return a change as the runs that its tracked form shows."""
    runs, position = [], 0
    for start, end, new in differences(change.old, tidy(f"{change.title} {change.new}")):
        runs += [Run("same", change.old[position:start]), Run("removed", change.old[start:end]), Run("added", new)]
        position = end
    return [run for run in [*runs, Run("same", change.old[position:])] if run.text]


def _differing(old: list[str], new: list[str]) -> Iterator[tuple[range, range]]:
    """Yield the tokens that differ. A word or two that only happen to match stay inside the change."""
    shorter = range(min(len(old), len(new)))
    head = next((at for at in shorter if old[at] != new[at]), len(shorter))
    tail = next((at for at in shorter[: len(shorter) - head] if old[-1 - at] != new[-1 - at]), len(shorter) - head)
    middle = old[head : len(old) - tail], new[head : len(new) - tail]
    matches = SequenceMatcher(None, *middle, autojunk=False).get_matching_blocks()
    kept = [(match.a, match.b, match.size) for match in matches if match.size >= _FEWEST_KEPT]
    if sum(size for *_, size in kept) < _LEAST_SHARE_KEPT * min(map(len, middle)):
        kept = []
    left = right = 0
    for old_start, new_start, size in [*kept, (*map(len, middle), 0)]:
        if (left, right) != (old_start, new_start):
            yield range(head + left, head + old_start), range(head + right, head + new_start)
        left, right = old_start + size, new_start + size


def _between(tokens: list[re.Match[str]], span: range, length: int) -> tuple[int, int]:
    """Return the characters from the end of the token before the span to the start of the one after it."""
    start = tokens[span.start - 1].end() if span.start else 0
    return start, tokens[span.stop].start() if span.stop < len(tokens) else length


def in_order(document: Document, splices: Iterable[Splice]) -> list[Splice]:
    """Return a document's splices by position, with new paragraphs numbered and struck sentences' spaces taken in."""
    own = [each for each in dict.fromkeys(splices) if each.file == document.name]
    own = [each for each in own if not any(map(each.repeats, own))]
    own.sort(key=lambda each: (each.start, each.like is not None, each.end))
    added: Counter[int] = Counter()
    ordered: list[Splice] = []
    for at, splice in enumerate(own):
        if splice.like is not None:
            added[splice.like] += 1
            splice = replace(splice, number=next_number(document, splice.like, added[splice.like]))
        elif not splice.new:
            room = range(ordered[-1].end if ordered else 0, own[at + 1].start if own[at + 1 :] else len(document.text))
            splice = _with_space(splice, document.text, room)
        ordered.append(splice)
    return ordered


def _with_space(struck: Splice, text: str, room: range) -> Splice:
    before, after = text[struck.start - 1 : struck.start], text[struck.end : struck.end + 1]
    if before == " " and not after.strip() and struck.start > room.start:
        return replace(struck, start=struck.start - 1)
    return replace(struck, end=struck.end + 1) if after == " " and not before.strip() and struck.end in room else struck


def accepted(document: Document, splices: Sequence[Splice]) -> Document:
    """Return the document as it reads once the splices, which are `in_order`, have been accepted."""
    if not splices:
        return document
    pieces, position = [], 0
    for splice in splices:
        pieces += [document.text[position : splice.start], _inserted(splice)]
        position = splice.end
    text = "".join([*pieces, document.text[position:]])

    def moved(offset: int, *, is_end: bool = False) -> int:
        passed = (
            each for each in splices if each.start < offset or (is_end and each.start == offset and each.like is None)
        )
        return offset + sum(len(_inserted(each)) - (min(each.end, offset) - each.start) for each in passed)

    blocks = [replace(each, start=moved(each.start), end=moved(each.end, is_end=True)) for each in document.blocks]
    shift = 0
    for splice in splices:
        if splice.like is not None:
            start, like = splice.start + shift + 1, block_at(document, splice.like)
            blocks.append(Block(start, start + len(splice.paragraph), like.kind, like.level))
        shift += len(_inserted(splice)) - (splice.end - splice.start)
    blocks = sorted((each for each in blocks if text[each.start : each.end].strip()), key=lambda each: each.start)
    pages = [replace(page, start=moved(page.start)) for page in document.pages]
    return build_document(document.name, Extraction(text, blocks, pages, incomplete=document.incomplete))


def original_offset(splices: Sequence[Splice], offset: int) -> int | None:
    """Map an offset in the accepted text back to the original. It has none inside what we wrote."""
    shift = 0
    for splice in splices:
        if offset < splice.start + shift:
            break
        if offset < splice.start + shift + len(_inserted(splice)):
            return None
        shift += len(_inserted(splice)) - (splice.end - splice.start)
    return offset - shift


def block_at(document: Document, offset: int) -> Block:
    return document.blocks[max(bisect_right(document.blocks, offset, key=lambda block: block.start) - 1, 0)]


def _inserted(splice: Splice) -> str:
    return splice.new if splice.like is None else f"\n{splice.paragraph}"
