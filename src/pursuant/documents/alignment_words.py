"""Compares two passages word by word, blind to capitals, punctuation and the labels of list items."""

import re
from collections.abc import Container
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal

from pursuant.documents.numbering import find_marker, inline_items
from pursuant.language.words import plain

_TOKEN = re.compile(
    r"""https?://(?:www\.)?(?P<site>[\w-]+(?:\.[\w-]+)*)(?:[/?#]\S*)?  # The rest of an address is a link, not wording.
      | (?:(?<![^\s(])-)?\d+(?:[.,]\d+)*  # A figure keeps its sign and its point.
      | [^\W\d_]+
      | [%$€£¥<>≤≥=+&§]""",
    re.VERBOSE,
)
_CITING = re.compile(r"(?:sub)?(?:section|clause|paragraph|article)s?|§")
_BETWEEN_NUMBERS = re.compile(r"[\d.]+|and|or|to|through|[a-z]")
_LEAST_KEPT = 0.3


@dataclass(frozen=True, slots=True)
class Run:
    """The runs that are not `removed` spell the new text."""

    change: Literal["same", "removed", "added"]
    text: str


def wording(text: str) -> str:
    """Return a key that is equal for two texts that differ only in form."""
    return " ".join(word for word, _ in _tokens(plain(text)))


def quote_wording(quote: str) -> str:
    """Return the wording of a quote, which may open with a clause number or a bullet."""
    marker = find_marker(quote)
    return wording(quote[marker.length :] if marker else quote)


def compare_words(old: str, new: str, renumbered: Container[tuple[str, str]] = ()) -> list[Run]:
    """Compare two texts word by word. A cross-reference that follows `renumbered` is no change."""
    before, after = _tokens(plain(old)), _tokens(plain(new))
    old_words, new_words = [word for word, _ in before], [word for word, _ in after]
    matcher = SequenceMatcher(None, old_words, new_words, autojunk=False)
    if matcher.ratio() < _LEAST_KEPT:
        return [run for run in (Run("removed", plain(old)), Run("added", plain(new))) if run.text]
    runs = []
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        removed, added = _spelled(before[old_start:old_end]), _spelled(after[new_start:new_end])
        pairs = zip(old_words[old_start:old_end], new_words[new_start:new_end], strict=False)
        follows = old_end - old_start == new_end - new_start and all(pair in renumbered for pair in pairs)
        if tag == "equal" or (follows and _is_cited(old_words[:old_start])):
            runs.append(Run("same", added))
        else:
            runs += [run for run in (Run("removed", removed), Run("added", added)) if run.text]
    return _without_slivers(runs)


def differ(runs: list[Run]) -> bool:
    return any(run.change != "same" for run in runs)


def _tokens(text: str) -> list[tuple[str, str]]:
    """Split text into words, each as it is compared and as it is written, with what follows it up to the next."""
    labels = [range(start, start + marker.length) for start, marker in inline_items(text)]
    found = [word for word in _TOKEN.finditer(text) if not any(word.start() in label for label in labels)]
    # An opening bracket or quotation mark goes with the word after it.
    edges = [0, *(len(text[: word.start()].rstrip('(["')) for word in found[1:]), len(text)]
    return [
        ((word["site"] or word[0]).casefold(), text[start:end])
        for word, start, end in zip(found, edges, edges[1:], strict=False)
    ]


def _spelled(tokens: list[tuple[str, str]]) -> str:
    return "".join(written for _, written in tokens)


def _is_cited(words_before: list[str]) -> bool:
    return bool(_CITING.fullmatch(next((w for w in reversed(words_before) if not _BETWEEN_NUMBERS.fullmatch(w)), "")))


def _without_slivers(runs: list[Run]) -> list[Run]:
    """Merge a lone "the" between two changes into them, which makes both easier to read."""

    def is_kept(at: int) -> bool:
        return runs[at].change == "same" and (at in (0, len(runs) - 1) or len(runs[at].text) > len("that "))

    joined = []
    for kept, positions in groupby(range(len(runs)), is_kept):
        group = [runs[at] for at in positions]
        if kept or not differ(group):
            joined.append(Run("same", "".join(run.text for run in group)))
        else:
            joined.append(Run("removed", "".join(run.text for run in group if run.change != "added")))
            joined.append(Run("added", "".join(run.text for run in group if run.change != "removed")))
    return [run for run in joined if run.text]
