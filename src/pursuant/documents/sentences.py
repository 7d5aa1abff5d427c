"""Cuts a block into the spans that are judged: sentences, and the items of a list inside a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import nupunkt

from pursuant.documents.numbering import inline_items
from pursuant.documents.superscripts import RAISED_DIGITS

MAX_CHARACTERS = 1200
_SHORTEST_LIST = 200
_RUNS_ON = re.compile(r"\b(?:e\.g|i\.e|viz|incl|cf|lit|para)\.\s*$", re.IGNORECASE)
_AFTER_A_CITATION = re.compile(r"(?<=\w\.\w\. )(?:of|and|or|above|below|to)\b")
# The splitter has learned some whole words, such as "tasks" and "reports", as abbreviations.
_AFTER_WHOLE_WORD = re.compile(r"\b(?!(?i:messrs|approx|assoc|admin|calif|subsec)\.)[A-Za-z][a-z]{4,}\. (?=[A-Z][a-z])")
# The splitter takes quadratic time in the length of a word that is full of stops.
_ENDLESS_WORD = re.compile(r"(?<!\S)\S{300,}(?=\S{9})")
_MARK_AFTER_STOP = re.compile(rf"[⁽{RAISED_DIGITS}](?<=[.!?\"].)[{RAISED_DIGITS}˒⁻⁽⁾]*")
_BREAKS = [re.compile(pattern) for pattern in (r"[;|]\s", r",\s", r"\s")]
# Look-alikes of one character each, so that offsets hold and typography cannot move a sentence's end.
_ONE_FOR_ONE = {**dict.fromkeys("\r\n\t\f\u00a0\u202f", " "), "“": '"', "”": '"', "‘": "'", "’": "'"}


@dataclass(frozen=True, slots=True)
class SentencePart:
    start: int
    end: int
    marker_length: int = 0
    label: str = ""
    opening: tuple[int, int] | None = None
    """For an item inside a sentence, the span of the words before the first item."""


def split_sentences(text: str) -> Iterator[SentencePart]:
    for fancy, simple in _ONE_FOR_ONE.items():
        text = text.replace(fancy, simple)
    text = _MARK_AFTER_STOP.sub(lambda mark: " " * len(mark[0]), text)
    for start, end in _sentence_spans(text):
        items = inline_items(text[start:end]) if end - start >= _SHORTEST_LIST else []
        starts = [start + offset for offset, _ in items]
        opening = (start, starts[0] if items else end)
        yield from (SentencePart(*span) for span in split_long(text, *opening))
        for (_, marker), item_start, item_end in zip(items, starts, [*starts[1:], end], strict=False):
            for span in split_long(text, item_start, item_end):
                yield SentencePart(*span, marker.length if span[0] == item_start else 0, marker.label, opening)


def split_long(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cut a span into pieces that are short enough for the encoder to read whole, and for a person to check."""
    while start < end:
        cut = end if end - start <= MAX_CHARACTERS else _last_break(text, start)
        piece = text[start:cut]
        if piece.strip():
            yield start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())
        start = cut


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    # The splitter reads runs of spaces, which wrapped and indented lines leave, as layout.
    kept: Sequence[int] = range(len(text))
    if "  " in text:
        kept = [index for index in kept if text[index] != " " or text[index - 1 : index] != " "]
        text = "".join(text[index] for index in kept)
    compact = _ENDLESS_WORD.sub(lambda word: "x" * len(word[0]), text)
    start = 0
    ends = {end for _, end in nupunkt.sent_spans(compact)} | {
        stop.end() for stop in _AFTER_WHOLE_WORD.finditer(compact)
    }
    for end in sorted(ends):
        if _AFTER_A_CITATION.match(compact, end) or _AFTER_A_CITATION.match(compact, end + 1):
            continue
        if end > start and (end == len(compact) or not _RUNS_ON.search(compact, max(start, end - 8), end)):
            yield kept[start], kept[end - 1] + 1
            start = end


def _last_break(text: str, start: int) -> int:
    for pattern in _BREAKS:
        if breaks := list(pattern.finditer(text, start + MAX_CHARACTERS // 3, start + MAX_CHARACTERS)):
            return breaks[-1].end()
    return start + MAX_CHARACTERS
